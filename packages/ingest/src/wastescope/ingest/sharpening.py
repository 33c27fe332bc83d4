"""Pansharpening, by the ratio of the pan band to its own coarse copy.

That keeps the multispectral colours and needs no calibration of the pan band. It is done in 8 bits: the curve
to them is a power, so the ratio is the same before it or after.
"""

import uuid
from contextlib import ExitStack

import cv2
import numpy as np
import rasterio
from affine import Affine
from numpy.typing import NDArray
from rasterio.io import MemoryFile

_VRT = """<VRTDataset subClass="VRTPansharpenedDataset"><PansharpeningOptions>
<AlgorithmOptions><Weights>0,0,0,1</Weights></AlgorithmOptions><Resampling>Cubic</Resampling>
<PanchroBand><SourceFilename>{pan}</SourceFilename><SourceBand>1</SourceBand></PanchroBand>{bands}
</PansharpeningOptions></VRTDataset>"""
_BAND = """<SpectralBand {shown}>
<SourceFilename>{file}</SourceFilename><SourceBand>{band}</SourceBand></SpectralBand>"""
DEBLUR = 0.6
"""Or a roof's colour spills on to the ground, and enlarges it. Chosen on simulated training tiles."""
MIN_RESPONSE = 0.15
"""Of a phase correlation. Water and cloud give less."""


def sharpened(
    colours: NDArray[np.uint8], coarse_pan: NDArray[np.uint8], pan: NDArray[np.uint8]
) -> NDArray[np.uint8]:
    """(band, row, column) at the size of `pan`. It is GDAL's Brovey, with all the weight on `coarse_pan`."""
    is_coarse = len(pan) > 2 * len(coarse_pan)
    with ExitStack() as files:

        def kept(bands: NDArray[np.uint8]) -> str:
            count, height, width = bands.shape
            file = files.enter_context(MemoryFile(filename=f"{uuid.uuid4().hex}.tif"))
            place = Affine(2 / width, 0, 0, 0, -2 / height, 0)
            layout = {"interleave": "band", "photometric": "minisblack", "blockysize": height}
            with file.open("GTiff", width, height, count, None, place, "uint8", **layout) as dataset:
                dataset.write(bands)
            return str(file.name)

        coarse = kept(
            np.maximum([_deblurred(band) if is_coarse else band for band in (*colours, coarse_pan)], 1)
        )
        bands = [
            _BAND.format(shown=f'dstBand="{n}"' if n < 4 else "", file=coarse, band=n) for n in (1, 2, 3, 4)
        ]
        with rasterio.open(_VRT.format(pan=kept(pan[None]), bands="".join(bands))) as dataset:
            return np.asarray(dataset.read())


def _deblurred(band: NDArray[np.uint8]) -> NDArray[np.uint8]:
    crisp = cv2.addWeighted(band, 1 + DEBLUR, cv2.GaussianBlur(band, (0, 0), 0.8), -DEBLUR, 0)
    return np.asarray(np.maximum(crisp, band // 2))  # or beside a glint the ratio would divide by nothing


def band_shift(
    colours: NDArray[np.uint8], coarse_pan: NDArray[np.uint8], valid: NDArray[np.bool_]
) -> tuple[float, float] | None:
    """Columns and rows by which the colours lie beyond the pan band, or None if the ground cannot tell."""
    if valid.mean() < 0.25:
        return None

    def edges(image: NDArray[np.uint8 | np.float64]) -> NDArray[np.float32]:
        """Their strength only, since a tree is dark in colour and bright in the pan band."""
        strength = np.hypot(*np.gradient(image.astype(np.float32)))
        inner = cv2.erode(valid.view(np.uint8), np.ones((5, 5), np.uint8))
        return np.asarray((strength - strength[valid].mean()) * inner, np.float32)

    taper = cv2.createHanningWindow(valid.shape[::-1], cv2.CV_32F)
    (cols, rows), response = cv2.phaseCorrelate(edges(coarse_pan), edges(colours.mean(0)), taper)
    return (cols, rows) if response >= MIN_RESPONSE else None
