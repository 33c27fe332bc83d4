"""Saves the starter's network as the TorchScript file that both peers load: `python torchscript.py OUT`.

It is frozen and channels-last, which is as fast as torch runs it on a CPU in float32.
"""

import sys

import torch

from wastescope.segment import load_network


class BytesToProbability(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.network = load_network("starter").to(memory_format=torch.channels_last)

    def forward(self, image: torch.Tensor) -> torch.Tensor:
        return self.network((image.float() / 255).contiguous(memory_format=torch.channels_last)).sigmoid()


with torch.no_grad():
    torch.jit.freeze(torch.jit.trace(BytesToProbability().eval(), torch.zeros(1, 3, 256, 256))).save(
        sys.argv[1]
    )
