"""The training loop, with checkpoints to resume from."""

import math
import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import pad

from wastescope.core.errors import InputError
from wastescope.core.progress import progress
from wastescope.segment.networks.base import STEP_PX, Network
from wastescope.segment.training import checkpoints
from wastescope.segment.training.augmentation import VariedCrops
from wastescope.segment.training.checkpoints import Round, State, Weights
from wastescope.segment.training.crops import Crops
from wastescope.segment.training.objective import Objective
from wastescope.segment.training.recipe import Recipe

ROUNDS = 12
"""Each ends with a held-out score and a checkpoint. Pairs then have their labels realigned."""
PATIENT_ROUNDS = 40
"""With early stopping, which has nothing else to go by."""
SAVE_EVERY_S = 600
WARM_UP, POLY_POWER, MOMENTUM, MAX_NORM = 0.03, 0.9, 0.9, 10
BATCHES_AHEAD = 4

Batch = tuple[NDArray[Any], NDArray[Any]]


class Watch(NamedTuple):
    """What happens at the end of each round."""

    score: Callable[[], float | None] = lambda: None
    pixels: int = 0
    """That scoring puts through the network."""
    tell: Callable[[State], None] = lambda _: None


def fit(
    network: Network,
    crops: Crops | VariedCrops,
    objective: Objective,
    checkpoint: Path,
    device: str,
    watch: Watch,
) -> State:
    """Train in place. Randomness is drawn from the step's number, so a resumed run ends the same."""
    recipe = objective.recipe
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser, half = _optimiser(network, recipe), half_precision(device)
    scaler = torch.amp.GradScaler(device, enabled=half == torch.float16)
    state, best = (
        checkpoints.restore(checkpoint, network, optimiser) if checkpoint.exists() else (State(), {})
    )
    pixels = sum(tile.pixels for tile in crops.tiles)
    most_steps, most_s = recipe.most_steps(pixels), 60 * (recipe.minutes or math.inf)
    # A round is never so short that looking over the tiles takes over a seventh of its time.
    looked_px = watch.pixels + pixels * isinstance(crops, Crops)
    least_steps = max(10, 2 * looked_px // (recipe.batch_size * recipe.crop_px**2))

    def share(at: State | Round) -> float:
        return max(at.step / most_steps, at.seconds / most_s)

    def going() -> bool:
        return share(state) < 1 and state.rounds_since_best < (recipe.patience or math.inf)

    timed = recipe.minutes is not None
    total = round(most_s if timed else most_steps)
    with progress("Training", total, "s" if timed else "step", round(min(share(state), 1) * total)) as bar:
        while going():
            last = state.rounds[-1] if state.rounds else Round(step=0, seconds=0, loss=0, score=None)
            due = min(share(last) + 1 / (PATIENT_ROUNDS if recipe.patience else ROUNDS), 1)
            saved = clock = time.monotonic()
            if isinstance(crops, Crops) and (state.step or recipe.start):
                _review(network, crops, device)
            with closing(_batches(crops, recipe, state.step, device)) as batches:
                while share(state) < 1 and (share(state) < due or state.step < last.step + least_steps):
                    optimiser.param_groups[0]["lr"] = learning_rate(recipe, share(state))
                    torch.manual_seed(recipe.seed << 32 | state.step)
                    images, marks = (torch.from_numpy(part).to(device) for part in next(batches))
                    with torch.autocast(device, half, enabled=half is not None):
                        loss = objective(network.train(), images.permute(0, 3, 1, 2), marks)
                    _descend(loss, network, optimiser, scaler)
                    before, clock = clock, time.monotonic()
                    state = State(
                        step=state.step + 1,
                        seconds=state.seconds + clock - before,
                        losses=state.losses + loss.item(),
                        rounds=state.rounds,
                    )
                    held_out = {} if last.score is None else {"held_out": f"{last.score:.3f}"}
                    bar.set_postfix({"loss": f"{loss.item():.3f}", **held_out}, refresh=False)
                    bar.update(round(min(share(state), 1) * total) - bar.n)
                    if clock - saved > SAVE_EVERY_S and share(state) < due:
                        checkpoints.save(checkpoint, state, network, optimiser, best)
                        saved = clock

            loss_mean = state.losses / max(state.step - last.step, 1)
            ended = Round(step=state.step, seconds=state.seconds, loss=loss_mean, score=watch.score())
            state = State(step=state.step, seconds=state.seconds, rounds=(*state.rounds, ended))
            if recipe.patience and not state.rounds_since_best:
                best = _copied(network)
            checkpoints.save(checkpoint, state, network, optimiser, best)
            watch.tell(state)
    if best:
        network.load_state_dict(best)
    network.to("cpu", memory_format=torch.contiguous_format).eval()  # type: ignore[call-overload]
    return state


def learning_rate(recipe: Recipe, done: float) -> float:
    power = {"linear": 1, "poly": POLY_POWER, "constant": 0}[recipe.schedule]
    return recipe.peak_rate * float(min(0.02 + done / WARM_UP, (1 - done) ** power))


def half_precision(device: str) -> torch.dtype | None:
    """What a GPU computes in. Older ones lack bfloat16, and their float16 needs its gradients scaled."""
    if device != "cuda":
        return None
    return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16


def _optimiser(network: Network, recipe: Recipe) -> torch.optim.Optimizer:
    if recipe.optimiser == "sgd":
        return torch.optim.SGD(network.parameters(), momentum=MOMENTUM, weight_decay=1e-4)
    return torch.optim.AdamW(
        network.parameters(), weight_decay=0.03 * (recipe.optimiser == "adamw"), fused=True
    )


def _descend(loss: Tensor, network: Network, optimiser: torch.optim.Optimizer, scaler: Any) -> None:
    if not loss.isfinite():
        raise InputError("The training has diverged: its loss is no longer a number. Lower learning_rate.")
    optimiser.zero_grad()
    scaler.scale(loss).backward()
    if isinstance(optimiser, torch.optim.SGD):  # Adam bounds its own steps
        scaler.unscale_(optimiser)
        torch.nn.utils.clip_grad_norm_(network.parameters(), MAX_NORM)
    scaler.step(optimiser)
    scaler.update()


def _batches(crops: Crops | VariedCrops, recipe: Recipe, first: int, device: str) -> Generator[Batch]:
    """A GPU's are made ahead, by other threads. A CPU has no core to spare for that."""

    def batch(step: int) -> Batch:
        return crops.batch(recipe.batch_size, np.random.default_rng([recipe.seed, step]))

    if device == "cpu":
        yield from map(batch, count(first))
    with ThreadPoolExecutor(BATCHES_AHEAD) as pool:
        coming: deque[Future[Batch]] = deque()
        for step in count(first):
            coming.append(pool.submit(batch, step))
            if len(coming) > BATCHES_AHEAD:
                yield coming.popleft().result()


def _copied(network: Network) -> Weights:
    return {name: value.detach().to("cpu", copy=True) for name, value in network.state_dict().items()}


@torch.no_grad()
def _review(network: Network, crops: Crops, device: str) -> None:
    def buildings(rgb: NDArray[np.uint8]) -> NDArray[np.bool_]:
        height, width = rgb.shape[:2]
        image = torch.from_numpy(rgb).to(device)[None].permute(0, 3, 1, 2) / 255
        logits: Tensor = network.eval()(pad(image, (0, -width % STEP_PX, 0, -height % STEP_PX)))
        return (logits[0, 0, :height, :width] > 0).cpu().numpy()

    crops.learn_from([[buildings(view.rgb) for view in tile.views] for tile in crops.tiles])
