"""Progress bars, on standard error so that results can be piped."""

import sys
from typing import Any

from tqdm import tqdm


def progress(label: str, total: int, unit: str, done: int = 0) -> tqdm[Any]:
    # A log file gets a line now and then, and not ten a second.
    interval_s = 0.1 if sys.stderr.isatty() else 30
    return tqdm(
        desc=label,
        total=total,
        initial=done,
        unit=unit,
        mininterval=interval_s,
        maxinterval=60,
        smoothing=0.1,
    )
