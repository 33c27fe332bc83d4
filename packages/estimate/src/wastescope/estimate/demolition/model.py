"""A fitted model of demolition rates, as plain arrays. It opens with no pickle, and in any scikit-learn."""

import io
import json
import zipfile
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wastescope.core.errors import InputError, check_format
from wastescope.core.locations import Location
from wastescope.core.values import Value, validated
from wastescope.core.writing import write_whole
from wastescope.estimate.demolition.perceptrons import encoded
from wastescope.estimate.demolition.survey import Attributes, Feature, Floats, scaled

FORMAT = 1
MAX_BYTES = 2**30
ROWS_AT_ONCE = 2000

Learner = Literal["mean", "mlp", "svr", "forest", "boosting"]
Arrays = dict[str, NDArray[Any]]


class Method(Value):
    learner: Learner
    encoded: int | None = None
    """How many features a stacked autoencoder makes for it."""

    @property
    def name(self) -> str:
        return f"autoencoder {self.encoded} + {self.learner}" if self.encoded else self.learner


class Description(Value):
    format: int = FORMAT
    method: Method
    features: tuple[Feature, ...]
    buildings: int
    """That it learnt from, without the outliers."""
    mean: float
    spread: float
    bounds: tuple[float, float]
    """The least and greatest rate that it learnt from, which it never goes beyond."""
    interval: tuple[float, float] = (1, 1)
    """Times a prediction, the ends of its 90% interval."""


class RateModel(NamedTuple):
    about: Description
    arrays: Arrays

    def predict(self, attributes: Attributes) -> Floats:
        """In kg for each square metre of floor."""
        inputs = scaled(self.about.features, attributes).astype(np.float32)
        inputs = encoded(inputs, _layers(self.arrays, "encoder"))
        parts = np.split(inputs, range(ROWS_AT_ONCE, len(inputs), ROWS_AT_ONCE))
        standard = np.concatenate([_standard(self.about.method.learner, self.arrays, part) for part in parts])
        return np.asarray((self.about.mean + self.about.spread * standard).clip(*self.about.bounds), float)

    def save(self, path: Path) -> None:
        content = io.BytesIO()
        np.savez_compressed(content, allow_pickle=False, about=self.about.model_dump_json(), **self.arrays)
        write_whole(path, content.getvalue())


def open_model(path: Location) -> RateModel:
    try:
        with path.open("rb") as opened, np.load(opened, allow_pickle=False) as file:
            if sum(member.file_size for member in file.zip.infolist()) > MAX_BYTES:
                raise InputError(f"{path} unpacks to over {MAX_BYTES >> 30} GiB, as no model of rates does.")
            arrays = dict(file)
        about = json.loads(str(arrays.pop("about")))
        check_format(about["format"], FORMAT, path)
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise InputError(
            f"{path} is not a model of demolition rates. Name a file that estimate rates wrote."
        ) from error
    return RateModel(validated(Description, about, path), arrays)


def named_layers(layers: Any, prefix: str, fold: int) -> Arrays:
    return {
        f"{prefix}{depth}{part}": values[fold]
        for depth, layer in enumerate(layers)
        for part, values in zip("wb", layer, strict=True)
    }


def named_trees(trees: Any, weight: float, start: float) -> Arrays:
    """scikit-learn's trees, end to end. A leaf leads to itself."""
    roots = np.cumsum([0, *(tree.node_count for tree in trees)])

    def children(side: str) -> NDArray[np.int32]:
        ways = (np.where((own := getattr(tree, side)) < 0, np.arange(len(own)), own) for tree in trees)
        return np.concatenate([way + root for way, root in zip(ways, roots, strict=False)], dtype=np.int32)

    return {
        "roots": roots[:-1],
        "left": children("children_left"),
        "right": children("children_right"),
        "feature": np.concatenate([tree.feature.clip(0) for tree in trees], dtype=np.int32),
        "threshold": np.concatenate([tree.threshold for tree in trees]),
        "value": weight * np.concatenate([tree.value.ravel() for tree in trees]),
        "start": np.array(start),
        "depth": np.array(max(tree.max_depth for tree in trees)),
    }


def _layers(arrays: Arrays, prefix: str) -> list[Any]:
    return [
        (arrays[name], arrays[f"{name[:-1]}b"])
        for name in sorted(arrays)
        if name.startswith(prefix) and name.endswith("w")
    ]


def _standard(learner: Learner, arrays: Arrays, inputs: NDArray[np.float32]) -> Any:
    match learner:
        case "mean":
            return np.zeros(len(inputs))
        case "mlp":
            *hidden, (weights, biases) = _layers(arrays, "mlp")
            return (encoded(inputs, hidden) @ weights + biases)[:, 0]
        case "svr":
            points, vectors = inputs.astype(float), arrays["vectors"]
            squares = (points**2).sum(1)[:, None] - 2 * points @ vectors.T + (vectors**2).sum(1)
            return np.exp(-arrays["gamma"] * squares) @ arrays["weights"] + arrays["start"]
    nodes = np.tile(arrays["roots"], (len(inputs), 1))
    for _ in range(int(arrays["depth"])):
        goes_left = np.take_along_axis(inputs, arrays["feature"][nodes], 1) <= arrays["threshold"][nodes]
        nodes = np.where(goes_left, arrays["left"][nodes], arrays["right"][nodes])
    return arrays["value"][nodes].sum(1) + arrays["start"]
