"""Running a campaign file, in this process or over the bus."""

from wastescope.core.campaign import Campaign
from wastescope.core.card import Device
from wastescope.core.errors import InputError
from wastescope.core.locations import Location, locate
from wastescope.core.store import Store, open_store
from wastescope.core.values import read_toml
from wastescope.flows.brief import Arrivals, Brief, named_scenes, read_brief
from wastescope.flows.embedded import Embedded
from wastescope.flows.planning import BLOCK_PX
from wastescope.flows.results import reserved
from wastescope.flows.stages import Run, conduct
from wastescope.segment.engine import CHUNK_PX, check_size


def run_campaign(
    path: Location | str,
    out: Location | str,
    *,
    bus: bool = False,
    device: Device = "auto",
    block_px: int = BLOCK_PX,
    chunk_px: int = CHUNK_PX,
) -> Run:
    """Run the campaign file at `path` into the folder `out`, redoing only what is not stored.

    The work is stored in `out`. With `bus`, the services do it and keep it in their own storage.
    """
    out = locate(out)
    brief, arrivals = open_campaign(path, block_px, chunk_px)
    if not bus:
        with reserved(out, "store", "ids"):
            (store := Store(out)).sweep()
            return conduct(brief, arrivals, Embedded(store, device, chunk_px), out, block_px)

    from wastescope.core.settings import read_settings
    from wastescope.flows.dispatch import Dispatch

    if (device, chunk_px) != ("auto", CHUNK_PX):
        raise InputError(
            "Over the bus, each worker chooses its device and chunk size. Leave them unset here."
        )
    dispatch = Dispatch(read_settings(), brief.terms.name)
    with dispatch.reporting(), reserved(out):
        open_store(dispatch.store.home)
        return conduct(brief, arrivals, dispatch, out, block_px)


def open_campaign(path: Location | str, block_px: int, chunk_px: int) -> tuple[Brief, Arrivals]:
    campaign = read_toml(file := locate(path), Campaign)
    brief = read_brief(campaign, file)
    check_size("block", block_px, brief.bundle.card.window_px)
    check_size("chunk", chunk_px, brief.bundle.card.window_px)
    return brief, named_scenes(campaign, brief)
