"""A whole campaign beside `wastescope segment` on its two dates: `python benchmarks/overhead.py [SIDE_PX]`.

Run it on an idle machine. The scenes are Santa Rosa before and after its fire, pieced together alike.
"""

import shutil
import sys
from statistics import median

from bus import WASTESCOPE, prepare
from speed import REPEATS, measure


def main(side_px: int) -> None:
    campaign = prepare(side_px)
    folder, alone, whole = campaign.parent, [], []
    for _ in range(REPEATS):
        shutil.rmtree(out := folder / "run", ignore_errors=True)
        commands = [
            ("segment", folder / f"{date}.tif", "--out", out / f"{date}.tif") for date in ("before", "after")
        ]
        alone.append(sum(measure(WASTESCOPE, *command)[0].seconds for command in commands))
        whole.append(measure(WASTESCOPE, "run", campaign, "--out", out / "out")[0].seconds)
    print(f"{2 * side_px**2 / 1e6:.0f} megapixels, median of {REPEATS} runs taken in turn")
    both_s, run_s = median(alone), median(whole)
    print(f"segment, twice: {both_s:.1f} s; run: {run_s:.1f} s, or {run_s / both_s:.2f} times")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 8192)
