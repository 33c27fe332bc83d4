"""Scenes as ingest leaves them."""

from collections.abc import Sequence
from typing import Any

from pydantic import AwareDatetime

from wastescope.core.errors import listed
from wastescope.core.locations import is_file
from wastescope.core.scene import Scene
from wastescope.core.store import Store
from wastescope.core.values import Value

PIXELS = "pixels.tif"


class Product(Value):
    """A scene as ingest leaves it."""

    scene: Scene
    acquired: AwareDatetime | None = None
    properties: dict[str, Any] = {}
    """For its STAC item."""
    notes: tuple[str, ...] = ()
    """What was assumed, each a sentence that can be said of several scenes."""


class DatedScene(Product):
    acquired: AwareDatetime

    @property
    def id(self) -> str:
        """Without the date, so that a corrected one takes the wrong one's place in the catalog."""
        return self.scene.key


def scene_notes(scenes: Sequence[Product]) -> list[str]:
    """Each note once, with the scenes that it is about."""
    notes = dict.fromkeys(note for product in scenes for note in product.notes)
    return [f"{note}: {listed([p.scene.name for p in scenes if note in p.notes])}." for note in notes]


class Registration(Value):
    """Where ingest stored a scene. That depends on the scene's files, so the job's key cannot say."""

    key: str
    acquired: AwareDatetime

    def read(self, store: Store) -> DatedScene:
        product = store.read("scenes", self.key, Product)
        # Where the pixels were put is not recorded but looked for, so that the store can be moved.
        made = store.folder("scenes", self.key) / PIXELS
        scene = product.scene.model_copy(update={"pixels_path": made} if is_file(made) else {})
        return DatedScene(**dict(product) | {"scene": scene, "acquired": self.acquired})
