"""What an operator asks of the bus: who works, what waits, what failed."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from nats.aio.msg import Msg
from nats.errors import NoRespondersError
from nats.js.api import RawStreamMsg
from nats.js.errors import APIError

from wastescope.core.bus.connection import CAMPAIGNS, DEAD, ROLL_CALL, SERVICES, WORKERS, Bus, queue, subject
from wastescope.core.bus.messages import Order, Presence, Progress, Report
from wastescope.core.errors import InputError, VersionError
from wastescope.core.jobs import Service
from wastescope.core.values import Value, content_key

ROLL_CALL_S = 0.5


class Queue(Value):
    service: Service
    waiting: int
    taken: int
    """In a worker's hands, or due for another try."""


class Status(Value):
    queues: tuple[Queue, ...]
    workers: tuple[Presence, ...]
    campaigns: tuple[Progress, ...]
    failures: tuple[Report, ...]


class DeadLetter(NamedTuple):
    report: Report
    message: RawStreamMsg


async def read_status(bus: Bus) -> Status:
    workers = await roll_call(bus)
    counts = {service: await bus.js.consumer_info(queue(service), WORKERS) for service in SERVICES}
    return Status(
        queues=tuple(
            Queue(service=service, waiting=found.num_pending or 0, taken=found.num_ack_pending or 0)
            for service, found in counts.items()
        ),
        workers=tuple(workers),
        campaigns=tuple(Progress.model_validate_json(m.data or b"") for m in await bus.latest(CAMPAIGNS)),
        failures=tuple(letter.report for letter in await dead_letters(bus)),
    )


async def roll_call(bus: Bus) -> list[Presence]:
    present = []

    async def hear(answer: Msg) -> None:
        if answer.data:  # the server itself answers, with nothing, if there is no worker
            present.append(Presence.model_validate_json(answer.data))

    answers = await bus.client.subscribe(bus.client.new_inbox(), cb=hear)
    await bus.client.publish(f"{ROLL_CALL}.all", reply=answers.subject)
    await asyncio.sleep(ROLL_CALL_S)
    await answers.unsubscribe()
    return sorted(present, key=lambda worker: (SERVICES.index(worker.service), worker.worker))


async def is_present(bus: Bus, group: str) -> bool:
    """Whether any worker of a service, or any with a "gpu", is connected."""
    try:
        await bus.client.request(f"{ROLL_CALL}.{group}")
    except NoRespondersError:
        return False
    except TimeoutError:
        pass  # it is there, but busy
    return True


async def tell_progress(bus: Bus, progress: Progress) -> None:
    name = f"wastescope.campaigns.{content_key(progress.campaign)}"
    await bus.client.publish(name, progress.model_dump_json().encode())


async def dead_letters(bus: Bus, keys: Sequence[str] = ()) -> list[DeadLetter]:
    """Those whose keys begin with one of `keys`, or else all."""
    letters = [
        DeadLetter(Report.model_validate_json((message.headers or {})["Report"]), message)
        for message in await bus.latest(DEAD)
    ]
    for key in keys:
        if not any(letter.report.key.startswith(key) for letter in letters):
            raise InputError(f"No failed job has the key {key}. See wastescope jobs.")
    return [letter for letter in letters if not keys or letter.report.key.startswith(tuple(keys))]


async def clear_failures(bus: Bus, keys: Sequence[str], retry: bool) -> int:
    """Take jobs out of the dead letters, and with `retry` put them back in their queues."""
    letters = await dead_letters(bus, keys)
    for report, message in letters:
        if retry:
            await bus.js.publish(subject("jobs", report.service, report.key), message.data or b"")
        # Only up to this letter: the job may have failed again already.
        await bus.js.purge_stream(DEAD, seq=int(message.seq or 0) + 1, subject=message.subject)
    return len(letters)


async def cancel_campaign(bus: Bus, campaign: str) -> int:
    """Take its jobs out of the queues. What it has published is still indexed."""
    count = 0
    for stream in (queue(service) for service in SERVICES if service != "catalog"):
        for message in await bus.latest(stream):
            # It may be no job at all, or have been finished meanwhile.
            with suppress(InputError, VersionError, APIError):
                if Order.read(message.data or b"").campaign == campaign:
                    count += await bus.js.delete_msg(stream, int(message.seq or 0))
    known = [Progress.model_validate_json(message.data or b"") for message in await bus.latest(CAMPAIGNS)]
    if not (count or any(news.campaign == campaign for news in known)):
        raise InputError(f'No campaign is named "{campaign}". See wastescope jobs.')
    if count or any(news.campaign == campaign and news.state != "finished" for news in known):
        await tell_progress(bus, Progress(campaign=campaign, state="cancelled"))
    return count
