"""What is wrong with a set of labels, gathered so that one run reports it all."""

from collections.abc import Iterator
from contextlib import contextmanager

from wastescope.core.errors import InputError

MOST_SHOWN = 10


class Faults:
    def __init__(self) -> None:
        self._found: dict[str, None] = {}

    def add(self, message: str) -> None:
        self._found[message] = None

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.add(str(error))

    def raise_any(self) -> None:
        found = list(self._found)
        if len(found) == 1:
            raise InputError(found[0])
        if found:
            more = [f"and {len(found) - MOST_SHOWN:,} more."] if len(found) > MOST_SHOWN else []
            raise InputError(
                "\n  ".join([f"The labels have {len(found):,} faults.", *found[:MOST_SHOWN], *more])
            )
