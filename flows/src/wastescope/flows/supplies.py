"""The layers, registers, rasters and photos that a campaign names, read before any work is done."""

import glob
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import shapely

from wastescope.core.errors import InputError, listed
from wastescope.core.evidence import File
from wastescope.core.heights import check_placed
from wastescope.core.locations import Location, is_file, locate
from wastescope.core.paths import find_photos
from wastescope.core.scene import open_raster
from wastescope.core.topics import PERIOD, DatedFile, LayerFile
from wastescope.core.values import content_key, file_sha256
from wastescope.estimate.demolition.heights import check_heights
from wastescope.estimate.layers import Layer, read_layer
from wastescope.estimate.tables import period_of
from wastescope.flows.brief import Brief
from wastescope.segment.pictures import PHOTO_SUFFIXES

MOST_PHOTOS = 5000


class Supplies(NamedTuple):
    """Reads what is given for the campaign's periods. A period that has nothing is left out."""

    brief: Brief
    periods: Sequence[str]
    notes: list[str]

    def layer(
        self, file: LayerFile, others: Mapping[str, str] | None = None, name: str | None = None
    ) -> Layer:
        layer = read_layer(self.brief.home.vector(name or file.path), file, self.brief.grid.crs, others)
        return layer.where(~shapely.is_missing(layer.shapes))

    def layers(
        self, setting: str, files: Sequence[DatedFile], others: Mapping[str, str] | None = None
    ) -> dict[str, list[Layer]]:
        found = defaultdict(list)
        for file in files:
            for period, name in self._dated(file):
                layer = self.layer(file, others, name)
                if not (period or "period" in layer.table.header):
                    raise self._undated(setting, file, ", or give it a field named period")
                for own, part in ({period: layer} if period else self._by_period(layer)).items():
                    found[own].append(part)
        self._check_used(setting, files, found)
        # With a part of a period's outlines missing, the rest would pass for all of them.
        for file in (file for file in files if PERIOD in file.path):
            if lacking := sorted(found.keys() - dict(self._dated(file)).keys()):
                raise InputError(
                    f"{self.brief.home.beside(file.path.replace(PERIOD, lacking[0]))} does not exist, "
                    "though other "
                    "files show that period. Add it, empty if there was nothing, "
                    "or name each file with its period."
                )
        return dict(found)

    def _by_period(self, layer: Layer) -> dict[str, Layer]:
        """Other periods are left out, but not what looks like a mistyped one of these."""
        names = {period_of(period).casefold(): period for period in self.periods}
        stated = [(line, period_of(cell).casefold()) for line, (cell,) in layer.table.rows(("period",))]
        others = {given: line for line, given in reversed(stated) if given not in names}
        for given, line in others.items():
            if like := [period for name, period in names.items() if name in given]:
                raise InputError(
                    f'{layer.table.path}, line {line} has the period "{given}". Write it as "{like[0]}".'
                )
        if others:
            self.notes.append(
                f"{layer.table.path.name}: these periods are not compared: {listed(sorted(others))}."
            )
        kept = {period: [given == name for _, given in stated] for name, period in names.items()}
        return {period: layer.where(own) for period, own in kept.items() if any(own)}

    def rasters(
        self, setting: str, files: Sequence[DatedFile], above_ground: bool
    ) -> dict[str, tuple[File, ...]]:
        found, roots = defaultdict[str, tuple[File, ...]](tuple), self.brief.home.roots
        for file in files:
            if file.crs or file.layer or file.encoding:
                raise InputError(
                    f"{self.brief.home.path}: {setting} takes only path and period. Remove the rest."
                )
            for period, name in self._dated(file):
                if not period:
                    raise self._undated(setting, file)
                path = self.brief.home.beside(name)
                if roots:
                    roots.check_raster(path)
                with open_raster(path) as dataset:
                    check_placed(dataset, path)
                    if dataset.count > 2:
                        raise InputError(
                            f"{path} is a picture of {dataset.count} bands. Give one band, of metres."
                        )
                    if above_ground:
                        check_heights(dataset, path)
                    parts = [locate(part) for part in dataset.files]
                found[period] += (File(path=path, digest=content_key([*map(file_sha256, parts)])),)
        self._check_used(setting, files, found)
        return dict(found)

    def photos(self, patterns: Sequence[str], later: Sequence[str]) -> dict[str, dict[str, File]]:
        """By period, then name. Those of no period are of the last of `later`."""
        found, (source, roots) = dict[str, dict[str, File]](), self.brief.home
        for period in later:
            own = [
                p.replace(PERIOD, glob.escape(period)) for p in patterns if PERIOD in p or period == later[-1]
            ]
            for pattern in own:
                self.brief.home.beside(pattern)
            named = find_photos(own, PHOTO_SUFFIXES, source.parent, source, required=period == later[-1])
            if len(named) > MOST_PHOTOS:
                raise InputError(
                    f"{source} names over {MOST_PHOTOS:,} photos for {period}. Name a sample of them."
                )
            found[period] = {
                name: File(path=path, digest=file_sha256(roots.check(path, source) if roots else path))
                for name, path in named.items()
            }
        return found

    def _dated(self, file: DatedFile) -> list[tuple[str | None, str]]:
        if PERIOD not in file.path:
            return [(file.period, file.path)] if file.period in (None, *self.periods) else []
        names = [(period, file.path.replace(PERIOD, period)) for period in self.periods]
        places: list[Location] = [self.brief.home.beside(name) for _, name in names]
        return [dated for dated, place in zip(names, places, strict=True) if is_file(place) or place.is_dir()]

    def _undated(self, setting: str, file: DatedFile, more: str = "") -> InputError:
        return InputError(
            f"{self.brief.home.path}: say which period {file.path} shows. Write {setting} = "
            f'{{ path = "{file.path}", period = "{self.periods[0]}" }}, or put {PERIOD} in its name{more}.'
        )

    def _check_used(self, setting: str, files: Sequence[DatedFile], found: Mapping[str, object]) -> None:
        if files and not found:
            raise InputError(
                f"{self.brief.home.path}: {setting} has nothing for the periods {listed(self.periods)}. "
                f"Check the path and the periods of {listed([file.path for file in files])}."
            )
