"""What a user says of a scene that its files do not."""

import datetime as dt
import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field
from pyproj import CRS
from pyproj.exceptions import CRSError

from wastescope.core.gcj import GCJ
from wastescope.core.locations import Location, literally, locate
from wastescope.core.values import Value

Heights = Literal["geoid", "ellipsoid"]
Text = Annotated[str, Field(min_length=1)]


def _calendar_date(given: Any) -> Any:
    if isinstance(given, int | float):  # pydantic would take it for seconds since 1970
        raise ValueError("write the day in full, such as 2019-09-01")
    return given.date() if isinstance(given, dt.datetime) else given


def _known_crs(given: str) -> str:
    if re.fullmatch(r"gcj[\W_]?02", given.strip(), re.IGNORECASE):
        return GCJ
    try:
        CRS(given)
    except CRSError as error:
        raise ValueError(f'"{given[:60]}" is not known. Write it like "EPSG:32650", or "{GCJ}"') from error
    return given


Crs = Annotated[str, AfterValidator(_known_crs)]


class Reading(Value):
    date: Annotated[dt.date | None, BeforeValidator(_calendar_date)] = None
    """For a scene that carries no acquisition time."""
    bands: tuple[str, ...] | None = None
    crs: Crs | None = None
    """For a scene that carries no coordinate system. GCJ-02 goes on top of the one that it carries."""
    clouds: Text = "auto"
    """Or "none", or a file of polygons, or a raster that is not zero under cloud."""
    dem: Text | None = None
    """A file or a pattern, for a scene that has only a sensor model."""
    dem_heights: Heights | None = None
    pan: Text | None = None
    """A finer panchromatic image of the same moment, to sharpen the scene with."""

    @property
    def said(self) -> dict[str, Any]:
        """The settings of a reading that were given, whatever else a subclass holds."""
        return {name: getattr(self, name) for name in Reading.model_fields if name in self.model_fields_set}

    @property
    def cloud_file(self) -> Location | None:
        return None if self.clouds in ("auto", "none") else locate(self.clouds)

    def beside(self, folder: Location) -> Self:
        """With its paths made absolute."""
        paths = {"pan": self.pan, "clouds": self.cloud_file and self.clouds}
        whole = {name: locate(path.replace("\\", "/"), folder) for name, path in paths.items() if path}
        if self.dem:
            whole["dem"] = locate(self.dem.replace("\\", "/"), literally(folder))
        return self.model_copy(update={name: str(path) for name, path in whole.items()})
