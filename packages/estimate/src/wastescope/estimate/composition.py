"""What a load is made of, from a photo and its mask."""

from collections.abc import Collection, Sequence
from statistics import fmean
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.errors import InputError, listed
from wastescope.core.palette import class_colours
from wastescope.estimate.sheets import heading

KINDS = {
    "inert": (
        "rock",
        "stone",
        "rubble",
        "gravel",
        "concrete",
        "brick",
        "tile",
        "earth",
        "soil",
        "sand",
        "asphalt",
    ),
    "non_inert": (
        "packaging",
        "wood",
        "other",
        "plastic",
        "fabric",
        "cardboard",
        "paper",
        "rubber",
        "metal",
        "bamboo",
    ),
    "mixed": (),
    "not_waste": ("background", "truck", "grip"),
}

DARK = 85
"""Under this level of a pixel's greatest band, the composition paper could not tell materials apart."""
LEAST_WASTE = 0.005
"""Of a photo. Less than this is a few stray pixels, and not a load."""
OVERLAY_PX = 1600

Image = NDArray[np.uint8]


class Materials(NamedTuple):
    classes: Sequence[str]
    """As the masks number them."""
    kinds: dict[str, str]
    """Of each class that is waste: inert, non_inert or mixed."""

    @property
    def columns(self) -> list[str]:
        return [f"{name}_pct" for name in dict.fromkeys([*self.kinds, "inert", "non_inert"])]

    def row(self, photo: str, figures: dict[str, Any]) -> dict[str, Any]:
        columns = "flag", "brightness", "waste_of_photo_pct", *self.columns
        return {"photo": photo, **{name: figures.get(name) for name in columns}}


def materials_of(classes: Sequence[str], **named: Collection[str]) -> Materials:
    """`named` gives further classes for any of `KINDS`, or moves some."""
    known = {name: kind for kind, names in KINDS.items() for name in (kind, *names)}
    for kind, names in named.items():
        if odd := sorted(set(map(heading, names)) - set(map(heading, classes))):
            raise InputError(f'The model has no class "{odd[0]}". It has {listed(classes[1:])}.')
        known |= dict.fromkeys(map(heading, names), kind)
    if unknown := [name for name in classes if heading(name) not in known]:
        raise InputError(f"Say what {listed(unknown)} is, by naming it as inert, non-inert or not waste.")
    return Materials(
        classes, {name: kind for name in classes if (kind := known[heading(name)]) != "not_waste"}
    )


def compose(rgb: Image, mask: Image, materials: Materials) -> dict[str, Any]:
    """Percent of the waste that can be seen. Mixed waste is neither inert nor non-inert."""
    counts = dict(zip(materials.classes, np.bincount(mask.ravel(), minlength=256).tolist(), strict=False))
    is_waste = np.array([name in materials.kinds for name in materials.classes])[mask]
    total, shown = int(is_waste.sum()), is_waste.mean() >= LEAST_WASTE
    # Of the waste's brighter parts, or a dark belt or black rubber would condemn a well-lit load.
    brightness = float(np.percentile((rgb[is_waste] if shown else rgb).max(-1), 90))
    shares = {f"{name}_pct": counts[name] for name in materials.kinds}
    for kind in ("inert", "non_inert"):
        shares[f"{kind}_pct"] = sum(counts[name] for name, own in materials.kinds.items() if own == kind)
    flags = ["too dark"] * (brightness < DARK) + ["no waste seen"] * (not shown)
    return {
        "flag": ", ".join(flags) or None,
        "brightness": round(brightness),
        "waste_of_photo_pct": round(100 * total / mask.size, 2),
        **{name: round(100 * count / total, 2) if shown else None for name, count in shares.items()},
    }


def mean_of(loads: Sequence[dict[str, Any]], materials: Materials) -> dict[str, float | None]:
    """Each photo that has no flag counts once, however much it shows."""
    clear = [load for load in loads if not load["flag"]]
    return {
        name: round(fmean(load[name] for load in clear), 2) if clear else None for name in materials.columns
    }


def overlay_jpeg(rgb: Image, mask: Image, materials: Materials, load: dict[str, Any]) -> bytes:
    """The photo tinted by class, beside a key with the shares."""
    scale = OVERLAY_PX / max(mask.shape)
    size = max(round(mask.shape[1] * scale), 1), max(round(mask.shape[0] * scale), 1)
    photo = cv2.resize(rgb, size, interpolation=cv2.INTER_AREA)
    classes = np.asarray(cv2.resize(mask, size, interpolation=cv2.INTER_NEAREST), np.uint8)
    colours = class_colours(len(materials.classes))
    tinted = cv2.addWeighted(photo, 0.5, np.array(colours, np.uint8)[classes], 0.5, 0)

    page = np.full((max(size[1], 50 * len(colours) + 50), size[0] + 480, 3), 255, np.uint8)
    page[: size[1], : size[0]] = np.where(classes[..., None] > 0, tinted, photo)
    for number, name in enumerate(materials.classes[1:], 1):
        share, left, top = load.get(f"{name}_pct"), size[0] + 20, 50 * number
        cv2.rectangle(page, (left, top - 28), (left + 32, top + 4), colours[number], -1)
        text = name if share is None else f"{name} {share:.0f}%"
        cv2.putText(page, text, (left + 48, top), cv2.FONT_HERSHEY_SIMPLEX, 1, (0, 0, 0), 2)
    cv2.putText(
        page,
        load["flag"] or "",
        (size[0] + 20, 50 * len(colours)),
        cv2.FONT_HERSHEY_SIMPLEX,
        1,
        (200, 0, 0),
        2,
    )
    return cv2.imencode(".jpg", page[..., ::-1])[1].tobytes()
