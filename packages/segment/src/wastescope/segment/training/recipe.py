"""The recipe: which network learns which classes from which labelled images, how, and for how long."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from wastescope.core.card import BACKGROUND, BUILDINGS, PhotoSide, Resolution, Subject, Task
from wastescope.core.values import Value
from wastescope.segment.networks.architecture import Architecture
from wastescope.segment.training.datasets import ALL, IGNORED, Dataset

STEPS = 4000
RESOLUTION_M = 0.8

Augmentation = Literal[
    "mirror", "flip", "rotate", "scale", "shear", "light", "exposure", "noise", "copy-paste", "objects"
]
Loss = Literal["cross-entropy", "binary-cross-entropy", "cross-entropy+dice", "focal+dice"]
Window = Literal[64, 128, 256, 512, 1024, 2048]

USUAL: tuple[Augmentation, ...] = ("flip", "rotate", "scale", "light", "noise")


def _parts(given: Any) -> Any:
    return [part.strip() for part in given.split(",")] if isinstance(given, str) else given


def _after_background(given: Any) -> Any:
    names = _parts(given)
    if not isinstance(names, list | tuple):
        return names
    names = names if names and str(names[0]).casefold() == BACKGROUND else [BACKGROUND, *names]
    folded = [IGNORED, "", *(str(name).casefold() for name in names)]
    if len(set(folded)) < len(folded):
        raise ValueError(f'give each its own name, other than "{IGNORED}", with any "{BACKGROUND}" first')
    return [BACKGROUND, *names[1:]]


Classes = Annotated[tuple[str, ...], BeforeValidator(_after_background), Field(min_length=2, max_length=255)]


class Labels(Value):
    """All that scoring a model needs of a recipe."""

    datasets: Annotated[tuple[Dataset, ...], Field(min_length=1)]
    classes: Classes | None = None

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        names = [ALL, *(dataset.name for dataset in self.datasets)]
        if len(set(names)) < len(names):
            raise ValueError(f'give each dataset its own name, other than "{ALL}"')
        return self


class Recipe(Labels):
    name: str = "model"
    license: str = "unspecified"
    classes: Classes = BUILDINGS
    resolution_m: Resolution | None = None
    photo_px: PhotoSide | None = None

    network: Architecture = Architecture()
    pretrained: bool | str = True
    """Start the encoder from ImageNet weights on Hugging Face, or from a safetensors file."""
    start: str | None = None
    """A bundle to go on from, in place of `pretrained`."""
    teacher: str | None = None
    """A bundle whose probabilities are learnt beside the labels."""

    steps: PositiveInt | None = None
    epochs: PositiveFloat | None = None
    minutes: PositiveFloat | None = None
    patience: PositiveInt | None = None
    """Stop after so many rounds with no better held-out score, and keep the best round's weights."""

    batch_size: Annotated[int, Field(ge=2, le=1024, multiple_of=2)] = 16
    crop_px: Annotated[int, Field(ge=32, le=2048, multiple_of=32)] = 128
    augment: Annotated[tuple[Augmentation, ...], BeforeValidator(_parts)] | None = None
    loss: Loss = "cross-entropy+dice"
    class_weights: dict[str, NonNegativeFloat] | Literal["inverse-frequency"] = {}
    encoder_loss: Annotated[float, Field(ge=0, lt=1)] = 0.3
    """Its share, in a network whose encoder gives logits of its own."""
    optimiser: Literal["adamw", "adam", "sgd"] = "adamw"
    learning_rate: PositiveFloat | None = None
    schedule: Literal["linear", "poly", "constant"] = "linear"
    holdout: Annotated[float, Field(ge=0, lt=1)] = 0.15
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0

    threshold: Annotated[float, Field(ge=0.05, lt=1)] = 0.5
    """The probability, as trained, from which a pixel is a building or a box counts."""
    window_px: Window | None = None
    halo_px: Annotated[int, Field(ge=0, le=512, multiple_of=16)] | None = None
    quantise: bool = True

    @property
    def subject(self) -> Subject:
        task: Task = "buildings" if self.classes == BUILDINGS and not self.photo_px else "classes"
        return Subject(
            task="boxes" if self.network.detects else task,
            classes=self.classes,
            resolution_m=self.resolution_m or (None if self.photo_px else RESOLUTION_M),
            photo_px=self.photo_px,
        )

    @property
    def has_pair_head(self) -> bool:
        wanted = self.network.settings.get("pair_head", False)
        return wanted and self.subject.task == "buildings" and self.augment is None

    @property
    def in_pairs(self) -> bool:
        """Crops come as two dates, with the variations of satellite scenes."""
        return self.has_pair_head or (self.augment is None and any(d.later or d.align for d in self.datasets))

    @property
    def peak_rate(self) -> float:
        """The papers' networks are far larger than the default, and would forget ImageNet at its rate."""
        usual = 0.002 if self.network.is_local else 0.0005
        return self.learning_rate or (0.01 if self.optimiser == "sgd" else usual)

    @property
    def frame(self) -> dict[str, int]:
        """The card's window and halo.

        A network that sees all of its crop learns that crop's size. MT-AENet, trained on 128 px, fell from an
        IoU of 0.42 to 0.06 when shown 320.
        """
        if self.network.is_local:
            window_px, halo_px = (1024, 32) if self.network.design == "compact" else (512, 64)
        else:
            window_px = 2 ** (self.crop_px.bit_length() - 1)
            least_px = window_px // 4 if self.network.detects else min(window_px // 8, 32)
            halo_px = max((self.crop_px - window_px) // 2, least_px, 16)
        return {
            "window_px": self.window_px or window_px,
            "halo_px": halo_px if self.halo_px is None else self.halo_px,
        }

    def most_steps(self, pixels: int) -> float:
        """With so many to train on. An epoch's crops hold as many as the images do."""
        limits = [self.steps] if self.steps else []
        if self.epochs:
            limits.append(max(round(self.epochs * pixels / (self.batch_size * self.crop_px**2)), 1))
        return min(limits, default=float("inf") if self.minutes else STEPS)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        task = self.subject.task
        if task == "boxes" and (self.teacher or self.class_weights or self.loss != "cross-entropy+dice"):
            raise ValueError("a detector has its own loss, and takes no teacher or class_weights")
        if task == "boxes" and self.photo_px:
            raise ValueError("a detector works on scenes, so give resolution_m in place of photo_px")
        if task == "classes" and self.threshold != 0.5:
            raise ValueError("threshold is for buildings and boxes. Among classes, the likeliest wins")
        if isinstance(self.class_weights, dict) and (odd := set(self.class_weights) - set(self.classes)):
            raise ValueError(f'class_weights names "{min(odd)}", which is not among the classes')
        if self.crop_px < 64 and not self.network.is_local:
            raise ValueError(f"{self.network.name} needs a crop_px of 64 or more")
        for dataset in self.datasets:
            if not (dataset.is_labelled or self.teacher):
                raise ValueError(f'give "{dataset.name}" footprints, masks or annotations')
            if (dataset.changes or any(date.align for date in dataset.dates)) and self.augment is not None:
                raise ValueError(f'"{dataset.name}" has changes or align, which need augment left unset')
        return self
