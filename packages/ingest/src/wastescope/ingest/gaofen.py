"""Level 1A products of the PMS cameras of GF-1 and GF-2."""

import datetime as dt
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import shapely
from pydantic import FiniteFloat, TypeAdapter

from wastescope.core.errors import InputError
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import is_file, literally, matching
from wastescope.core.markup import parse_xml
from wastescope.core.products import Product
from wastescope.core.roots import Roots
from wastescope.core.scene import SIMULATED_TAG, open_raster
from wastescope.ingest.calibration import CEILING, GAINS, Triple, pass_time, sun_at, to_reflectance
from wastescope.ingest.delivery import Delivery
from wastescope.ingest.members import read_member, role_of, unpack
from wastescope.ingest.ortho import orthorectify
from wastescope.ingest.radiometry import valid_sample
from wastescope.ingest.terrain import dem_files
from wastescope.ingest.views import View

PAN_GSD_M = {"GF1": 2.0, "GF2": 0.8}
LOWEST_SUN = 5
MAX_SATURATED = 0.02
_NUMBERS = TypeAdapter(list[FiniteFloat])


class Metadata:
    """The multispectral camera's XML."""

    def __init__(self, text: bytes, source: object) -> None:
        self.name = f"The MSS XML of {source}"
        self.fields = {e.tag: (e.text or "").strip() for e in parse_xml(text, self.name).iter()}
        self.satellite = re.sub(r"\W", "", self._field("SatelliteID")).upper()
        self.camera = self._field("SensorID").upper()
        if (self.satellite, self.camera) not in GAINS:
            raise InputError(
                f"{source} is from {self.satellite[:20]} {self.camera[:20]}, and only the PMS cameras of "
                "GF-1 and GF-2 are known. Unpack it, and give its MSS image with its PAN image as pan."
            )

    def acquired(self, lon: float) -> dt.datetime:
        text = self._field("CenterTime")
        if not (
            parts := re.fullmatch(r"(\d{4})-(\d+)-(\d+)[ T](\d+):(\d+):(\d+)(?:\.\d*)?(Z|[+-][\d:]+)?", text)
        ):
            raise InputError(f'{self.name} has an unreadable CenterTime, "{text[:40]}". Download it again.')
        year, month, day, hour, minute, second = map(int, parts.groups()[:6])
        try:
            padded = f"{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}{parts[7] or ''}"
            return pass_time(dt.datetime.fromisoformat(padded), lon)
        except ValueError as error:
            raise InputError(
                f'{self.name} has an impossible CenterTime, "{text}". Download it again.'
            ) from error

    def footprint(self) -> shapely.Polygon:
        corners = ("TopLeft", "TopRight", "BottomRight", "BottomLeft")
        return shapely.Polygon(
            [[self._numbers(f"{c}{axis}")[0] for axis in ("Longitude", "Latitude")] for c in corners]
        )

    def gains(self, year: int) -> tuple[Triple, int | None]:
        """Its own, or else the published ones of the nearest year, with that year."""
        if self.fields.get("AbsCeof"):
            match self._numbers("AbsCeof"):
                case [*_, blue, green, red, _] if all(0.01 < gain < 1 for gain in (blue, green, red)):
                    return (blue, green, red), None
        published = GAINS[self.satellite, self.camera]
        nearest = min(published, key=lambda known: abs(known - year))
        return published[nearest], nearest

    def _field(self, name: str) -> str:
        if not (text := self.fields.get(name)):
            raise InputError(f"{self.name} has no {name}. Download it again.")
        return text

    def _numbers(self, name: str) -> list[float]:
        try:
            return _NUMBERS.validate_python(self._field(name).strip(",").split(","))
        except ValueError as error:
            raise InputError(f"{self.name} has an unreadable {name}. Download it again.") from error


class Gaofen(Delivery):
    dates_itself = clips = True

    def __init__(self, job: IngestJob, roots: Roots | None) -> None:
        super().__init__(job, roots)
        self._parts = None
        if not is_file(job.path):
            self._parts = [self.allowed(f) for f in matching(literally(job.path) / "*") if role_of(f.name)]
        self.files = [job.path] if self._parts is None else self._parts
        self.extras = tuple(map(self.allowed_raster, dem_files(job)))

    def prepare(self, folder: Path) -> Product:
        with TemporaryDirectory(dir=folder) as scratch:
            files, self._digest = unpack(self.job.path, self._parts, Path(scratch))
            try:
                return self._process(files, folder)
            except InputError as error:  # the user has never heard of the scratch folder
                raise InputError(str(error).replace(f"{scratch}/", f"{self.job.path}: ")) from error

    def digest(self) -> str:
        return self._digest

    def outline(self) -> Product:
        metadata = Metadata(read_member(self.job.path, self._parts, "MSS.xml"), self.job.path)
        footprint = metadata.footprint()
        return self.stand_in(
            footprint, PAN_GSD_M[metadata.satellite], metadata.acquired(footprint.centroid.x)
        )

    def _process(self, files: dict[str, Path], folder: Path) -> Product:
        metadata = Metadata(files["MSS.xml"].read_bytes(), self.job.path)
        for image in ("MSS.tiff", "PAN.tiff") if self._parts and isinstance(self.job.path, Path) else ():
            self.allowed_raster(files[image])
        colour, pan = (
            View(files["MSS.tiff"], [3, 2, 1], level_1a=True),
            View(files["PAN.tiff"], [1], level_1a=True),
        )
        acquired = metadata.acquired(pan.centre[0])
        if (sun := sun_at(*pan.centre, acquired)).elevation < LOWEST_SUN:
            raise InputError(
                f"{metadata.name} has a CenterTime at which the scene was dark. Download it again."
            )
        gains, gain_year = metadata.gains(acquired.year)
        with open_raster(colour.path, colour.driver) as dataset:
            sample = valid_sample(dataset, [1, 2, 3])
            simulated = SIMULATED_TAG in dataset.tags()
        scaling, haze = to_reflectance(gains, sun, sample)
        ceiling = CEILING if sample.max(initial=0) <= CEILING else None

        made = orthorectify(colour, pan, scaling, self.job, self.extras, folder, ceiling)
        platform = metadata.satellite.replace("GF", "GF-")
        properties: dict[str, Any] = {
            "platform": platform.lower(),
            "constellation": "gaofen",
            "instruments": [metadata.camera.lower()],
            "view:sun_elevation": round(sun.elevation, 2),
            "view:sun_azimuth": round(sun.azimuth, 2),
            "wastescope:calibration": {"gains": gains, "gain_year": gain_year, "haze": haze},
        }
        notes = list(made.notes)
        if ceiling and sample.size:
            properties["wastescope:saturated_share"] = share = round(
                float((sample >= ceiling).any(0).mean()), 4
            )
            if share > MAX_SATURATED:
                notes.append(
                    f"Over {MAX_SATURATED:.0%} of these scenes is overexposed, which adds false change"
                )
        if gain_year not in (None, acquired.year):
            notes.append(
                f"No gains are known for {platform} {metadata.camera} in {acquired.year}, so those of "
                f"{gain_year} were used for these scenes"
            )
        scene = made.scene.model_copy(update={"simulated": simulated})
        return Product(
            scene=scene, acquired=acquired, properties=made.properties | properties, notes=tuple(notes)
        )
