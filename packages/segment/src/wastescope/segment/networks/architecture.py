"""The networks by name, and their settings. Naming one needs no torch."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from wastescope.core.values import Value

LIBRARY = "smp:"
"""Before the name of any architecture of segmentation-models-pytorch."""

_VIEWS = {"scales": (1.0,), "flip": False}
_MT_AENET = {"encoder": "resnet101", "fusion": True, "attention": "parallel", "separable": False, **_VIEWS}

NETWORKS: dict[str, tuple[str, dict[str, Any]]] = {
    "compact": ("compact", {"pair_head": True}),
    "mt-aenet": ("mt-aenet", _MT_AENET),
    "mt-aenet-baseline": ("mt-aenet", _MT_AENET | {"fusion": False, "attention": "none"}),
    "mt-aenet-fusion": ("mt-aenet", _MT_AENET | {"attention": "none"}),
    "mt-aenet-serial": ("mt-aenet", _MT_AENET | {"attention": "serial"}),
    "mt-aenet-separable": ("mt-aenet", _MT_AENET | {"separable": True}),
    "unet": ("unet", {"width": 64, **_VIEWS}),
    "unet-vgg16": (LIBRARY + "unet", {"encoder": "vgg16", **_VIEWS}),
    "unet-resnet": (LIBRARY + "unet", {"encoder": "resnet34", **_VIEWS}),
    "deeplabv3plus": ("deeplabv3plus", {"encoder": "xception65", "stride": 16, **_VIEWS}),
    "manet": ("manet", {"encoder": "resnet50", "width": 256}),
    "glfmn": ("glfmn", {"encoder": "resnet34", **_VIEWS}),
}
"""Each name's design, and the settings that it takes with their defaults."""


class Architecture(Value):
    name: str = "compact"
    encoder: Annotated[str, Field(pattern=r"^\w[\w.-]*$")] | None = None
    """Its name in timm. A prefix such as hf-hub: would have a bundle's card choose what is fetched."""
    stride: Literal[8, 16] | None = None
    width: Annotated[int, Field(ge=8, le=512, multiple_of=8)] | None = None
    fusion: bool | None = None
    attention: Literal["none", "serial", "parallel"] | None = None
    separable: bool | None = None
    pair_head: bool | None = None
    scales: (
        Annotated[tuple[Annotated[float, Field(ge=0.25, le=2)], ...], Field(min_length=1, max_length=8)]
        | None
    ) = None
    flip: bool | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: Any) -> Any:
        return {"name": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _known(self) -> Self:
        if self.name not in NETWORKS and not self.name.startswith(LIBRARY):
            raise ValueError(f'"{self.name}" is unknown. Use one of {", ".join(NETWORKS)}, or smp:NAME')
        if extra := set(self.given) - set(self._entry[1]):
            raise ValueError(f"{self.name} has no {min(extra)}. Its settings are {', '.join(self._entry[1])}")
        return self

    @property
    def _entry(self) -> tuple[str, dict[str, Any]]:
        return NETWORKS.get(self.name, (self.name, NETWORKS["unet-resnet"][1]))

    @property
    def design(self) -> str:
        return self._entry[0]

    @property
    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude={"name"}, exclude_none=True)

    @property
    def settings(self) -> dict[str, Any]:
        """With the defaults, as a card records them."""
        return self._entry[1] | self.given

    @property
    def detects(self) -> bool:
        return self.design == "manet"

    @property
    def is_local(self) -> bool:
        """A pixel's class depends only on the pixels near it, so the window may be of any size."""
        return self.design in ("compact", "unet")
