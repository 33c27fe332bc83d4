"""A model on disk: a card, safetensors weights and exported graphs. Nothing in it is a pickle."""

import atexit
import json
import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING, NamedTuple

from wastescope.core.card import FORMAT, Card, Task
from wastescope.core.errors import InputError, check_format
from wastescope.core.locations import Location, locate
from wastescope.core.store import Store
from wastescope.core.values import content_key, file_sha256, validated

if TYPE_CHECKING:  # a model starts to load before the raster libraries do
    from wastescope.core.scene import Scene

CARD = "card.json"
WEIGHTS = "weights.safetensors"
GRAPHS = {"float32": "float32.xml", "int8": "int8.xml"}
PAIR_GRAPH = "pair.xml"
STARTER = Path(__file__).parent / "starter"
HUB = "hf://"

MAX_COARSENING = 4
"""A scene with pixels this many times the bundle's shows nothing, and would read as having nothing."""


class Bundle(NamedTuple):
    folder: Path
    card: Card

    @property
    def key(self) -> str:
        """Names what the model computes, whatever it is called and wherever it lies."""
        return content_key(self.card.model_dump(include={"files", "resolution_m", "window_px", "halo_px"}))

    @property
    def has_weights(self) -> bool:
        """A wrapped model has only a graph, which runs on the CPU."""
        return WEIGHTS in self.card.files

    @property
    def resolution_m(self) -> float:
        if self.card.resolution_m is None:
            raise InputError(f'"{self.card.name}" {self.card.purpose}. Use a model for scenes.')
        return self.card.resolution_m

    @property
    def max_gsd_m(self) -> float:
        return MAX_COARSENING * self.resolution_m

    def check_task(self, *tasks: Task, remedy: str) -> None:
        if self.card.task not in tasks:
            raise InputError(f'The model "{self.card.name}" {self.card.purpose}. {remedy}.')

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
    """The bundle in a folder, S3 or a Hugging Face repository, checked against its hashes.

    `"starter"` names the shipped one.
    """
    if str(name).startswith(HUB):
        folder: Location = _from_hub(str(name))
    else:
        folder = STARTER if name == "starter" else locate(name)
    try:
        fields = json.loads((folder / CARD).read_bytes())
        check_format(fields["format"], FORMAT, folder)
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"{folder} is not a model bundle: it has no readable {CARD}. "
            'Name a folder that wastescope train wrote, or "starter".'
        ) from error
    card = validated(Card, fields, folder / CARD)
    local = folder if isinstance(folder, Path) else _fetched(folder, card)
    graphs = [GRAPHS["float32"], *(file for file in card.files if file.endswith(".xml"))]
    for file in dict.fromkeys([*card.files, *graphs, *map(weights_beside, graphs)]):
        if not (local / file).is_file() or file_sha256(local / file) != card.files.get(file):
            raise InputError(f"{folder / file} is missing or does not match {CARD}. Copy the bundle again.")
    return Bundle(local, card)


def is_path(name: str) -> bool:
    """Of a bundle, and so relative to the file that gives it."""
    return name != "starter" and "://" not in name


def weights_beside(graph: str) -> str:
    return graph.removesuffix(".xml") + ".bin"


def seal(card: Card, files: Sequence[str], draft: Path, out: Path) -> Card:
    """Hash a draft's files into the card, and move them to `out`, the card last."""
    card = card.model_copy(update={"files": {file: file_sha256(draft / file) for file in files}})
    (draft / CARD).write_text(card.model_dump_json(indent=2) + "\n", encoding="utf-8")
    for file in (*files, CARD):
        (draft / file).replace(out / file)
    return card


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
        # One that is missing is named when the hashes are checked.
        with (
            suppress(FileNotFoundError),
            (folder / name).open("rb") as source,
            (local / name).open("wb") as copy,
        ):
            shutil.copyfileobj(source, copy)
    return local


def _from_hub(address: str) -> Path:
    """The card and the files that it lists, all of one commit, in Hugging Face's own cache."""
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError

    if not (parts := re.fullmatch(rf"{HUB}([\w.-]+/[\w.-]+)(?:@([\w.-]+))?((?:/\w[\w.-]*)*)/?", address)):
        raise InputError(f"{address} is not of the form {HUB}owner/repository[@revision][/folder].")
    repository, revision, inner = parts[1], parts[2], parts[3].split("/")[1:]
    try:
        card = Path(hf_hub_download(repository, "/".join([*inner, CARD]), revision=revision))
        commit = card.parents[len(inner)].name
        with suppress(ValueError):  # a bad card is named when it is opened
            for file in Card.model_validate_json(card.read_bytes()).files:
                hf_hub_download(repository, "/".join([*inner, file]), revision=commit)
    except (OSError, ValueError, EntryNotFoundError) as error:
        raise InputError(
            f"{address} could not be fetched: {str(error).strip().splitlines()[0]} Check the name and the "
            f"connection, that it holds a {CARD}, and HF_TOKEN if it is private."
        ) from error
    return card.parent
