"""A model on disk: a card, safetensors weights and exported graphs. Nothing in it is a pickle."""

import atexit
import json
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from wastescope.core.card import FORMAT, Card
from wastescope.core.errors import InputError
from wastescope.core.locations import Location, locate
from wastescope.core.scene import Scene
from wastescope.core.store import Store
from wastescope.core.values import content_key, file_sha256, validated

CARD = "card.json"
WEIGHTS = "weights.safetensors"
GRAPHS = {"float32": "float32.xml", "int8": "int8.xml"}
PAIR_GRAPH = "pair.xml"
STARTER = Path(__file__).parent / "starter"

MAX_COARSENING = 4
"""A scene with pixels this many times the bundle's shows no buildings, and would read as having none."""


class Bundle(NamedTuple):
    folder: Path
    card: Card

    @property
    def key(self) -> str:
        """Names what the model computes, whatever it is called and wherever it lies."""
        return content_key(self.card.model_dump(include={"files", "resolution_m", "window_px", "halo_px"}))

    @property
    def max_gsd_m(self) -> float:
        return MAX_COARSENING * self.card.resolution_m

    def check_suits(self, scene: Scene) -> None:
        if self.card.simulated_only and not scene.simulated:
            raise InputError(
                f"{self.folder} was trained only on simulated scenes, so it says nothing about {scene.path}. "
                "Use a model trained on real imagery."
            )
        if scene.gsd_m > self.max_gsd_m:
            raise InputError(
                f"{scene.path} has {scene.gsd_m:.3g} m pixels, too coarse for this model. "
                f"Use imagery of {self.max_gsd_m:.3g} m or finer, or check its coordinate system."
            )


def open_bundle(name: str | Location) -> Bundle:
    """The bundle in a folder, checked against its hashes. `"starter"` names the shipped one."""
    folder = STARTER if name == "starter" else locate(name)
    try:
        fields = json.loads((folder / CARD).read_bytes())
        if fields["format"] > FORMAT:
            raise InputError(f"{folder} was written by a newer wastescope. Upgrade to use it.")
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"{folder} is not a model bundle: it has no readable {CARD}. "
            'Name a folder that wastescope train wrote, or "starter".'
        ) from error
    card = validated(Card, fields, folder / CARD)
    local = folder if isinstance(folder, Path) else _fetched(folder, card)
    for file, digest in card.files.items():
        if not (local / file).is_file() or file_sha256(local / file) != digest:
            raise InputError(f"{folder / file} is missing or does not match {CARD}. Copy the bundle again.")
    return Bundle(local, card)


def keep_bundle(bundle: Bundle, store: Store) -> Location:
    """A copy in the store, where every worker can reach it, and where it outlives a retrained bundle."""

    def copy(folder: Path) -> Card:
        for name in (CARD, *bundle.card.files):
            shutil.copyfile(bundle.folder / name, folder / name)
        return bundle.card

    store.once("models", key := content_key(bundle.card), Card, copy)
    return store.folder("models", key)


def _fetched(folder: Location, card: Card) -> Path:
    """The runtimes read only local files."""
    local = Path(mkdtemp(prefix="wastescope-model-"))
    atexit.register(shutil.rmtree, local, ignore_errors=True)
    for name in (CARD, *card.files):
        with suppress(FileNotFoundError):  # named when the hashes are checked
            (local / name).write_bytes((folder / name).read_bytes())
    return local
