"""A full-size simulated GF-2 archive, by `wastescope ingest` and by the usual chain: `make bench-ingest`.

The chain is GDAL's, on all cores, one whole-scene step after another. Run it on an idle machine.
"""

import os
import shutil
import sys
import tarfile
import time
from pathlib import Path

import numpy as np
import rasterio
import rasterio.shutil
from affine import Affine
from dask.system import CPU_COUNT
from rasterio.warp import Resampling, calculate_default_transform, reproject
from rasterio.windows import Window
from scenes import read_pieces
from speed import measure

from wastescope.core.grid import WGS84, Extent, Grid, transformer
from wastescope.demo.gaofen import Pass, write_archive

WORK = Path("build/bench-ingest").absolute()
PAN_SHAPE = 27_680, 29_200
GRID, LON, LAT = Grid(crs="EPSG:32650", resolution_m=0.8), 116.2, 40.2
TILED = {"driver": "GTiff", "tiled": True, "blockxsize": 512, "blockysize": 512, "bigtiff": "yes"}


def hills(lon: np.ndarray, lat: np.ndarray) -> np.ndarray:
    return 400 + 250 * np.sin(lon * 90) * np.cos(lat * 70) + 30 * np.sin(lon * 900 + lat * 700)


def simulate(data: Path) -> Path:
    if found := list(WORK.glob("*.tar.gz")):
        return found[0]
    pieces = read_pieces(sorted(data.glob("santa-rosa/train/before/*.tif"))[:36])
    rgb = np.moveaxis(np.block([[pieces[6 * row + col] for col in range(6)] for row in range(6)]), 0, -1)
    x, y = transformer(WGS84, GRID.crs).transform(LON, LAT)
    with rasterio.open(data / "rpc/pleiades.tif") as real:
        how = Pass(model=real.rpcs, heights=hills)
    WORK.mkdir(parents=True, exist_ok=True)
    place = Affine(1 / 3600, 0, LON - 0.25, 0, -1 / 3600, LAT + 0.25)
    with rasterio.open(WORK / "dem.tif", "w", "GTiff", 1800, 1800, 1, WGS84, place, "float32") as dem:
        dem.write(hills(*place @ (np.mgrid[:1800, :1800][::-1] + 0.5)), 1)
    return write_archive(
        WORK, rgb, GRID, Extent(round(-y / 0.8), round(x / 0.8), *rgb.shape[:2]), PAN_SHAPE, how
    )


def strips(dataset: rasterio.DatasetReader) -> list[Window]:
    return [
        Window(0, top, dataset.width, min(512, dataset.height - top)) for top in range(0, dataset.height, 512)
    ]


def chain(archive: Path, folder: Path, dem: str | None) -> None:
    def done(step: str, clock: list[float] = [time.perf_counter()]) -> None:  # noqa: B006, B008
        clock.append(time.perf_counter())
        print(f"{step} {clock[-1] - clock[-2]:.0f} s,", end=" ")

    with tarfile.open(archive, "r|gz") as packed:
        packed.extractall(folder, filter="data")
    done("unpack")
    for camera in ("PAN", "MSS"):
        with rasterio.open(next(folder.glob(f"*{camera}1.tiff"))) as raw:
            bands, rpcs = [3, 2, 1] if camera == "MSS" else [1], raw.rpcs
            profile = raw.profile | TILED | {"count": len(bands), "nodata": None}
            # Only the time matters here, so one gain does for every band.
            table = np.clip(np.arange(2**16) * 3.6 - 300, 1, 10_000).astype(np.uint16)
            with rasterio.open(folder / f"{camera}-1.tif", "w", rpcs=rpcs, **profile) as calibrated:
                for window in strips(raw):
                    calibrated.write(table.take(raw.read(bands, window=window)), window=window)
        done(f"calibrate {camera}")
        ground = {"RPC_DEM": dem} if dem else {"RPC_HEIGHT": rpcs.height_off}
        if camera == "PAN":
            place, width, height = calculate_default_transform(
                WGS84, GRID.crs, raw.width, raw.height, rpcs=rpcs, resolution=0.8, RPC_HEIGHT=rpcs.height_off
            )
        ratio = 4 if camera == "MSS" else 1
        profile |= {"crs": GRID.crs, "transform": place @ Affine.scale(ratio)}
        profile |= {"width": width // 4 * 4 // ratio, "height": height // 4 * 4 // ratio}
        with (
            rasterio.open(folder / f"{camera}-1.tif") as source,
            rasterio.open(folder / f"{camera}-2.tif", "w", **profile) as target,
        ):
            whole = (rasterio.band(file, list(source.indexes)) for file in (source, target))
            how = {"resampling": Resampling.cubic, "num_threads": CPU_COUNT, "warp_mem_limit": 512}
            reproject(*whole, rpcs=rpcs, src_crs=WGS84, **how, **ground)
        done(f"warp {camera}")

    def band(camera: str, number: int) -> str:
        return f"<SourceFilename>{folder}/{camera}-2.tif</SourceFilename><SourceBand>{number}</SourceBand>"

    colours = "".join(f'<SpectralBand dstBand="{n}">{band("MSS", n)}</SpectralBand>' for n in (1, 2, 3))
    options = f"<NumThreads>ALL_CPUS</NumThreads><PanchroBand>{band('PAN', 1)}</PanchroBand>{colours}"
    vrt = f'<VRTDataset subClass="VRTPansharpenedDataset"><PansharpeningOptions>{options}'
    curve = (np.sqrt(np.minimum(np.arange(2**16) / 10_000, 1)) * 255).astype(np.uint8)
    with rasterio.open(f"{vrt}</PansharpeningOptions></VRTDataset>") as sharp:
        profile = sharp.profile | TILED | {"dtype": "uint8"}
        with rasterio.open(folder / "sharp.tif", "w", **profile) as target:
            for window in strips(sharp):
                target.write(curve.take(sharp.read(window=window)), window=window)
    done("pansharpen")
    packing = {"compress": "zstd", "level": 1, "predictor": 2, "num_threads": "all_cpus", "bigtiff": "yes"}
    rasterio.shutil.copy(
        folder / "sharp.tif", folder / "cog.tif", driver="COG", resampling="average", **packing
    )
    done("COG")


def main(data: Path) -> None:
    archive, out, dem = simulate(data), WORK / "out", WORK / "dem.tif"
    ours = Path(sys.executable).with_name("wastescope"), "ingest", archive, "--out", out
    runs = {
        "wastescope, with a DEM": (*ours, "--dem", dem, "--dem-heights", "ellipsoid"),
        "wastescope, no DEM": ours,
        "chain, no DEM": (sys.executable, __file__, archive, out),
        "chain, with a DEM": (sys.executable, __file__, archive, out, dem),
    }
    print(f"{archive.name}: {archive.stat().st_size / 1e9:.2f} GB")
    for name, command in runs.items():
        shutil.rmtree(out, ignore_errors=True)
        os.sync()
        cost, said = measure(*command)
        print(
            f"{name:24} {cost.seconds:6.1f} s {cost.peak_mb:6.0f} MB  {said * ('chain' in name)}", flush=True
        )
    shutil.rmtree(out)


if __name__ == "__main__":
    if sys.argv[1:]:
        chain(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3] if sys.argv[3:] else None)
    else:
        main(Path(os.environ["WASTESCOPE_DATA"]))
