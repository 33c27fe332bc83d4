"""The colours in which classes are shown."""

_BACKGROUND = (235, 235, 235)
_DISTINCT = (
    *((200, 70, 20), (0, 114, 178), (0, 158, 115), (230, 159, 0), (204, 121, 167), (86, 180, 233)),
    *((240, 228, 66), (90, 60, 130), (70, 70, 70), (140, 90, 50), (150, 200, 90), (0, 70, 80)),
)


def class_colours(count: int) -> list[tuple[int, int, int]]:
    """The background first. Past twelve classes they repeat."""
    return [_BACKGROUND, *(_DISTINCT[number % len(_DISTINCT)] for number in range(count - 1))]
