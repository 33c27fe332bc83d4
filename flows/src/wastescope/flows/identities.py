"""The ids that a campaign has given its dumps and plants, kept so that later runs give the same."""

import json
from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import InputError, check_format
from wastescope.core.evidence import Site
from wastescope.core.grid import WGS84, polygonal, reproject
from wastescope.core.locations import is_file
from wastescope.core.store import Store
from wastescope.core.values import Value, content_key
from wastescope.core.writing import write_whole
from wastescope.estimate.sites import identified

FORMAT = 1
FOLDER = "ids"


class Known(Value):
    format: int = FORMAT
    campaign: str
    sites: tuple[Site, ...] = ()
    """In WGS 84, each as it last was. One that has gone stays, in case it comes back."""


def lasting_sites(
    outlines: Sequence[BaseGeometry], letter: str, campaign: str, crs: str, store: Store
) -> list[Site]:
    file, known = store.home / FOLDER / f"{content_key(campaign)}-{letter}.json", Known(campaign=campaign)
    if is_file(file):
        try:
            check_format(json.loads(text := file.read_bytes())["format"], FORMAT, file)
            known = Known.model_validate_json(text)
        except (ValueError, KeyError, TypeError, shapely.errors.GEOSException) as error:
            raise InputError(
                f"{file} is damaged. Restore it, or delete it to give every site a new id."
            ) from error
    on_grid = [
        Site(id=site.id, outline=polygonal(reproject(site.outline, WGS84, crs))) for site in known.sites
    ]
    sites = identified(outlines, on_grid, letter, crs)
    latest = {site.id: site for site in known.sites}
    latest |= {site.id: Site(id=site.id, outline=reproject(site.outline, crs, WGS84)) for site in sites}
    if (every := tuple(latest.values())) != known.sites:
        write_whole(file, Known(campaign=campaign, sites=every).model_dump_json().encode())
    return sites
