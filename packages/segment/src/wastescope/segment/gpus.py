"""One process for each GPU: a second would only take turns with the first, and crowd its memory."""

import os
from collections.abc import Sequence
from pathlib import Path
from tempfile import gettempdir

from filelock import BaseFileLock, FileLock, Timeout

from wastescope.core.card import Device
from wastescope.core.errors import InputError
from wastescope.core.values import content_key
from wastescope.segment.runtime import VISIBLE, has_driver

_held: list[BaseFileLock] = []


def visible_gpus() -> list[str]:
    """Their names in CUDA_VISIBLE_DEVICES. CUDA is not started, because that would fix the choice."""
    if not has_driver():
        return []
    import torch

    count = torch.cuda.device_count()
    named = os.environ.get(VISIBLE)
    return [name.strip() for name in named.split(",")][:count] if named else list(map(str, range(count)))


def take_gpu(device: Device, gpus: Sequence[str]) -> bool:
    """Keep the first free one for as long as this process lives, and hide the others from it."""
    os.environ[VISIBLE] = ""
    for gpu in gpus if device != "cpu" else ():
        lock = FileLock(Path(gettempdir()) / f"wastescope-gpu-{content_key(gpu)}.lock", mode=0o666)
        try:
            lock.acquire(blocking=False)
        except Timeout, PermissionError:
            continue
        _held.append(lock)
        os.environ[VISIBLE] = gpu
        return True
    if device == "cuda":
        cause = "Each GPU here already has a worker" if gpus else "torch finds no CUDA GPU here"
        raise InputError(f"{cause}. Unset WASTESCOPE_DEVICE to use the CPU.")
    return False
