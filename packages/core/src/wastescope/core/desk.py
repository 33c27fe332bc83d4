"""What the review page asks of whoever keeps a run's folder: in the process, or over the bus."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Literal

from pydantic import Field

from wastescope.core.review import MOST_SAMPLES
from wastescope.core.values import Value

Degrees = Annotated[float, Field(ge=-360, le=360)]
Ring = Annotated[tuple[tuple[Degrees, Degrees], ...], Field(min_length=3, max_length=500)]


class Look(Value):
    action: Literal["look"] = "look"


class Draw(Value):
    action: Literal["draw"]
    count: Annotated[int, Field(ge=1, le=MOST_SAMPLES)]


class Tell(Value):
    action: Literal["answer"]
    sample: Annotated[str, Field(max_length=40)]
    verdict: Literal["unchanged", "demolished", "built", "replaced", "outlined", "unsure"]
    demolished: Annotated[tuple[Ring, ...], Field(max_length=100)] = ()
    built: Annotated[tuple[Ring, ...], Field(max_length=100)] = ()
    """Of a patch that is outlined, in WGS 84, where the earlier date shows the ground."""


class Undo(Value):
    action: Literal["undo"]
    sample: Annotated[str, Field(max_length=40)]


class Apply(Value):
    action: Literal["apply"]


Deed = Annotated[Look | Draw | Tell | Undo | Apply, Field(discriminator="action")]


class Ask(Value):
    folder: str | None
    periods: tuple[str, str]
    reviewer: Annotated[str, Field(max_length=64)]
    deed: Deed


Desk = Callable[[Ask], Awaitable[dict[str, Any]]]
"""Does the deed, and says how the review stands."""
