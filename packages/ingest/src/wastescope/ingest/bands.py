"""Which band of a raster is which."""

from collections.abc import Sequence
from typing import Any

from wastescope.core.errors import InputError
from wastescope.core.locations import Location

COLOURS = ("red", "green", "blue")
PAN = "pan"


def colour_bands(roles: Sequence[str]) -> list[int]:
    """The numbers of red, green and blue."""
    return [1, 1, 1] if list(roles) == [PAN] else [roles.index(colour) + 1 for colour in COLOURS]


def band_roles(dataset: Any, given: Sequence[str] | None, path: Location) -> list[str]:
    """A role for each band: the user's word, else the band descriptions, else the colour tags.

    Descriptions come first because GDAL tags any 8-bit file red, green, blue, alpha unasked.
    """
    if given:
        if len(given) != dataset.count:
            raise InputError(
                f"{path} has {dataset.count} bands, but {len(given)} are named. Name each one, in order."
            )
        roles = [role.strip().lower() for role in given]
    else:
        tagged = [tag.name for tag in dataset.colorinterp]
        described = [(text or "").strip().lower() for text in dataset.descriptions]
        if set(COLOURS) <= set(described):
            roles = [text or tag for text, tag in zip(described, tagged, strict=True)]
        elif (
            dataset.count == 3
            and set(tagged) <= {"gray", "undefined"}
            and not set(described) & {*COLOURS, "nir"}
        ):
            roles = list(COLOURS)
        else:
            roles = [text if text == "nir" else tag for text, tag in zip(described, tagged, strict=True)]

    if (missing := [colour for colour in COLOURS if colour not in roles]) and not (given and roles == [PAN]):
        remedy = (
            "Expand its palette, such as with gdal_translate -expand rgb."
            if "palette" in roles
            else "The model needs a colour image. If this is a pan band, give it as the pan of its "
            'multispectral scene, or use it as grey, which finds fewer buildings, with bands = ["pan"].'
            if dataset.count < 3
            else 'Name its bands in order: bands = ["blue", "green", "red", "nir"] in its period, '
            "or --bands blue,green,red,nir."
        )
        raise InputError(
            f"{path} has no band marked {' or '.join(missing)}: its bands are {', '.join(roles)}. {remedy}"
        )
    return roles
