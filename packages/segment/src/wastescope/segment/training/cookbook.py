"""Reading a recipe: a file or one of the named ones, with what the command line changes."""

import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from wastescope.core.errors import InputError
from wastescope.core.values import read_tables, validated
from wastescope.segment.training.recipe import Labels, Recipe

NAMED = {path.stem: path for path in sorted((Path(__file__).parent / "recipes").glob("*.toml"))}
LENGTHS = ("steps", "epochs", "minutes")

Tables = dict[str, Any]


class Draft(NamedTuple):
    """A recipe that is yet to be checked."""

    tables: Tables
    source: Path
    """Its paths lie beside this, which errors name."""

    def changed(self, changes: Mapping[str, Any]) -> Draft:
        return Draft(_laid_over(self.tables, changes), self.source)

    def recipe(self) -> Recipe:
        return validated(Recipe, {k: v for k, v in self.tables.items() if k != "factors"}, self.source)

    def labels(self) -> Labels:
        own = {
            k: v
            for k, v in self.tables.items()
            if k in Labels.model_fields or k not in (*Recipe.model_fields, "factors")
        }
        return validated(Labels, own, self.source)


def read_draft(name: str | Path, data: Path | None = None, settings: Sequence[str] = ()) -> Draft:
    """`name` is a file, a named recipe, or a folder of labelled images. A setting is KEY=VALUE."""
    source = Path(name)
    tables: Tables = {}
    if str(name) in NAMED and not source.is_file():
        tables = {"base": str(name)}
    elif source.is_dir():
        data, source = source, Path(source.absolute().name)
    elif not source.exists() and not source.suffix:
        raise InputError(f"{name} is no file, folder or named recipe. Those are {', '.join(NAMED)}.")
    else:
        tables = read_tables(source)
    if (base := tables.pop("base", None)) is not None:
        if str(base) not in NAMED:
            raise InputError(f'{source}: base names "{base}". Use one of {", ".join(NAMED)}.')
        tables = _laid_over(read_tables(NAMED[base]), tables)

    datasets = tables.setdefault("datasets", [{"name": "Your labels"}] if data else [])
    tabled = isinstance(datasets, list) and all(isinstance(dataset, dict) for dataset in datasets)
    open_ones = [d for d in datasets if not d.keys() & {"images", "folder"}] if tabled else []
    if data and tabled and not open_ones:
        raise InputError(f"{source} names its own images. Leave out --data.")
    if base and open_ones and not data:
        raise InputError(f"{source} needs labelled images. Add --data FOLDER.")
    for dataset in open_ones if data else ():
        dataset["folder"] = str(Path(data or "").absolute())

    changes: Tables = {}
    for setting in settings:
        if isinstance(changes.get("network"), str):
            changes["network"] = {"name": changes["network"]}
        changes = _merged(changes, _parsed(setting))
    return Draft(tables, source).changed(changes)


def _parsed(setting: str) -> Tables:
    key, equals, text = (part.strip() for part in setting.partition("="))
    if not (key and equals):
        raise InputError(f'--set {setting} needs the form KEY=VALUE, such as "steps=500".')
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        value = text  # a shell takes the quotes off
    for part in reversed(key.split(".")):
        value = {part: value}
    return dict(value)


def _laid_over(base: Tables, changes: Mapping[str, Any]) -> Tables:
    """A length replaces every other length, a scale the other scale, and a network's name its settings."""
    base, changes = dict(base), dict(changes)
    for rivals in (LENGTHS, ("resolution_m", "photo_px")):
        if changes.keys() & set(rivals):
            base = {key: value for key, value in base.items() if key not in rivals}
    if "classes" in changes and isinstance(base.get("class_weights"), dict):
        del base["class_weights"]
    if isinstance(base.get("network"), str):
        base["network"] = {"name": base["network"]}
    if isinstance(network := changes.get("network"), dict) and "name" in network:
        base.pop("network", None)
    if isinstance(changes.get("datasets"), dict) and isinstance(base.get("datasets"), list):
        changes["datasets"] = [_merged(dataset, changes["datasets"]) for dataset in base["datasets"]]
    if "factors" in changes:
        base.pop("factors", None)
    return dict(_merged(base, changes))


def _merged(base: Any, changes: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}
