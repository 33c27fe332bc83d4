"""Running a network in torch: on a GPU, or on the CPU to check a graph against."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import batched
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from wastescope.segment.networks.base import Network

GPU_BATCH_PX, MOST_WINDOWS = 2_000_000, 16

# cuDNN plans each convolution anew for each thread, so one thread queues all the work.
_QUEUER = ThreadPoolExecutor(1, "network")


class _Queued(NamedTuple):
    outputs: list[Tensor]
    arrived: Any
    held: object
    """Device memory that must not be reused until the copies have ended."""


class TorchRunner:
    """Windows cross to the device as bytes, and come back as coarse outputs.

    Each way has its own stream and nothing waits but the caller, so one thread's copies overlap with the
    network's work for another.
    """

    trims = False  # cuDNN would plan each new shape, which takes longer than a whole window

    def __init__(self, network: Network, device: str, half: bool = False, describe: bool = True) -> None:
        self.device, self.dtype = device, torch.float16 if half else torch.float32
        self.network, self.describe = network.eval().to(device, self.dtype), describe
        self._on_gpu, self._streams = device == "cuda", torch.get_device_module(device)
        if self._on_gpu:
            self.network.to(memory_format=torch.channels_last)
        self._up, self._down = self._streams.Stream(), self._streams.Stream()

    def __call__(self, windows: Sequence[NDArray[np.uint8]]) -> list[tuple[NDArray[np.float32], ...]]:
        shape = windows[0].shape
        size = min(max(GPU_BATCH_PX // (shape[0] * shape[1]), 1), MOST_WINDOWS) if self._on_gpu else 1
        batches = []
        for some in batched(windows, size, strict=False):
            # In half precision a short batch could round otherwise, and so make the chunk size matter.
            count = size if self.dtype == torch.float16 else len(some)
            batch = torch.empty((count, *shape), dtype=torch.uint8, pin_memory=self._on_gpu)
            np.stack(some, out=batch.numpy()[: len(some)])
            batches.append(_QUEUER.submit(self._queue, batch))
        found: list[tuple[NDArray[np.float32], ...]] = []
        for queued in (future.result() for future in batches):
            queued.arrived.synchronize()
            found += zip(*(output.numpy() for output in queued.outputs), strict=True)
        return found[: len(windows)]

    @torch.inference_mode()
    def _queue(self, batch: Tensor) -> _Queued:
        working, arrived = self._streams.current_stream(), self._streams.Event()
        with self._streams.stream(self._up):
            sent = batch.to(self.device, non_blocking=True)
        working.wait_stream(self._up)
        outputs = self.network.coarse(sent.permute(0, 3, 1, 2).to(self.dtype) / 255)
        made = [output.float().contiguous() for output in outputs[: None if self.describe else 1]]
        self._down.wait_stream(working)
        with self._streams.stream(self._down):
            copies = [output.to("cpu", non_blocking=True) for output in made]
            arrived.record()
        return _Queued(copies, arrived, (sent, made))
