"""Small neural networks, trained for many folds at once.

One network's step is too small to be worth a call into numpy, so a loop over folds spends its time in Python.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

STEPS, BATCH, LEARNING_RATE, DECAY = 600, 32, 0.01, 0.001

Array = NDArray[np.float32]
Layer = tuple[Array, Array]
"""Weights (fold, input, output) and biases (fold, 1, output)."""


def train(
    inputs: Array, targets: Array, rows: Sequence[NDArray[np.intp]], hidden: Sequence[int]
) -> list[Layer]:
    """Least squares (the autoencoder paper, eq. 5) by Adam, with tanh between the layers.

    `inputs` and `targets` are (fold, building, value), and each fold learns from its own `rows` alone.
    Its result does not depend on the folds beside it.
    """
    folds, shapes = len(rows), list(pairwise([inputs.shape[2], *hidden, targets.shape[2]]))
    rng = np.random.default_rng(0)
    start = [rng.normal(0, fan_in**-0.5, (fan_in + 1, fan_out)) for fan_in, fan_out in shapes]
    # The layers are views of one array, so that Adam takes a single step for them all.
    values = np.tile(np.concatenate([layer.ravel() for layer in start], dtype=np.float32), (folds, 1))
    slopes, first, second = (np.zeros_like(values) for _ in range(3))
    layers, gradients = _layers(values, shapes), _layers(slopes, shapes)
    for _, biases in layers:
        biases[:] = 0

    draws = rng.random(STEPS * BATCH)
    picks = np.stack(
        [own[(draws * len(own)).astype(int)] + n * inputs.shape[1] for n, own in enumerate(rows)]
    )
    all_inputs, all_targets = (array.reshape(-1, array.shape[2]) for array in (inputs, targets))
    scale, ones = np.float32(1 / BATCH), np.ones((1, 1, BATCH), np.float32)
    for step, batch in enumerate(np.split(picks, STEPS, axis=1), 1):
        seen = [all_inputs.take(batch, 0)]
        for weights, biases in layers:
            sums = seen[-1] @ weights
            sums += biases
            seen.append(sums if len(seen) == len(layers) else np.tanh(sums, out=sums))
        error = (seen.pop() - all_targets.take(batch, 0)) * scale
        for depth in reversed(range(len(layers))):
            np.matmul(seen[depth].mT, error, out=gradients[depth][0])
            np.matmul(ones, error, out=gradients[depth][1])
            if depth:
                error = (error @ np.ascontiguousarray(layers[depth][0].mT)) * (1 - seen[depth] ** 2)
        slopes += DECAY * values
        first += 0.1 * (slopes - first)
        second += 0.001 * (slopes**2 - second)
        rate = LEARNING_RATE * (1 - step / STEPS) * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
        values -= rate * first / (np.sqrt(second) + 1e-8)
    return layers


def encoded(inputs: Array, layers: Sequence[Layer]) -> Array:
    for weights, biases in layers:
        inputs = np.tanh(inputs @ weights + biases)
    return inputs


def autoencoder(inputs: Array, rows: Sequence[NDArray[np.intp]], width: int) -> Layer:
    """One storey of a stacked autoencoder: the layer from which its inputs can best be had back."""
    return train(inputs, inputs, rows, [width])[0]


def _layers(values: Array, shapes: Sequence[tuple[int, int]]) -> list[Layer]:
    ends = np.cumsum([(fan_in + 1) * fan_out for fan_in, fan_out in shapes])
    parts = (
        part.reshape(len(values), fan_in + 1, fan_out)
        for part, (fan_in, fan_out) in zip(np.split(values, ends[:-1], axis=1), shapes, strict=True)
    )
    return [(part[:, :-1], part[:, -1:]) for part in parts]
