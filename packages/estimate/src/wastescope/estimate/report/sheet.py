"""Every sample of a review in pictures, both dates side by side."""

from concurrent.futures import ThreadPoolExecutor

from wastescope.core.grid import WGS84, reproject
from wastescope.core.jobs import EstimateJob
from wastescope.core.observations import Pair
from wastescope.core.review import Round, Sample
from wastescope.estimate.areas import THREADS
from wastescope.estimate.report.crops import Crop, draw_crop
from wastescope.estimate.report.templates import render

RING_M, SIDE_PX = 1.5, 320


def render_sheet(job: EstimateJob, pair: Pair, drawn: Round) -> str:
    def crop(sample: Sample) -> tuple[Sample, Crop]:
        place = reproject(sample.outline, WGS84, job.grid.crs)
        east_px, north_px = (length / job.grid.resolution_m for length in sample.shift_m)
        outline = place.buffer(RING_M) if sample.is_point else place
        return sample, draw_crop(outline, pair.before, (-north_px, east_px), pair, job.grid, SIDE_PX, 0.2)

    with ThreadPoolExecutor(THREADS) as pool:
        crops = list(pool.map(crop, drawn.samples))
    return render(
        "sheet.html", job.campaign.language, name=job.campaign.name, periods=pair.periods, crops=crops
    )
