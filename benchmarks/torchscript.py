"""Saves networks as the TorchScript files that the peers load: `python torchscript.py FOLDER`.

They are frozen and channels-last, which is as fast as torch runs them on a CPU in float32. MT-AENet is the
paper's, untrained, which takes just as long.
"""

import sys

import torch

from wastescope.segment import load_network
from wastescope.segment.networks.architecture import Architecture
from wastescope.segment.networks.loading import new_network


class BytesToProbability(torch.nn.Module):
    def __init__(self, network: torch.nn.Module) -> None:
        super().__init__()
        self.network = network.to(memory_format=torch.channels_last)

    def forward(self, image: torch.Tensor) -> torch.Tensor:
        return self.network((image.float() / 255).contiguous(memory_format=torch.channels_last)).sigmoid()


networks = {
    "starter": load_network("starter"),
    "mt-aenet": new_network(Architecture(name="mt-aenet"), 1, False, ""),
}
with torch.no_grad():
    for name, network in networks.items():
        traced = torch.jit.trace(
            BytesToProbability(network).eval(), torch.zeros(1, 3, 512, 512), check_trace=False
        )
        torch.jit.freeze(traced).save(f"{sys.argv[1]}/{name}.pt")
