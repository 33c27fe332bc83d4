"""The review desk over the bus: the catalog asks, and the flows service answers."""

import asyncio
import json
import logging
from typing import Any

import nats.errors
from nats.aio.msg import Msg

from wastescope.core.bus.connection import NATS_ERRORS, connected
from wastescope.core.desk import Ask, Desk
from wastescope.core.errors import BusError, InputError, PassingError, WastescopeError, storage_errors
from wastescope.core.settings import Settings
from wastescope.core.values import validated

SUBJECT = "wastescope.review"
SHORT_S, LONG_S = 30, 1800
RETRY_S = 5

log = logging.getLogger(__name__)


def remote_desk(settings: Settings) -> Desk:
    async def ask(question: Ask) -> dict[str, Any]:
        patience_s = LONG_S if question.deed.action in ("draw", "apply") else SHORT_S
        async with connected(settings, "catalog") as bus:
            try:
                reply = json.loads(
                    (await bus.client.request(SUBJECT, question.model_dump_json().encode(), patience_s)).data
                )
            except nats.errors.NoRespondersError as error:
                raise BusError(
                    "Reviews need the flows service. Start it: wastescope service flows."
                ) from error
            except NATS_ERRORS as error:
                raise BusError("The flows service did not answer. Try again.") from error
        if "error" in reply:
            raise (InputError if reply["lasting"] else PassingError)(reply["error"])
        return dict(reply)

    return ask


async def attend(desk: Desk, settings: Settings) -> None:
    """Until it is cancelled. One question does not wait for another."""
    running: set[asyncio.Task[None]] = set()

    async def answer(message: Msg) -> None:
        try:
            reply = await desk(validated(Ask, json.loads(message.data), "The question"))
        except Exception as error:
            known = isinstance(error, (WastescopeError, *storage_errors()))
            log.warning("A review failed: %s", error, exc_info=not known)
            text = str(error) if known else "The flows service failed. See its log."
            reply = {"error": text, "lasting": isinstance(error, InputError)}
        await message.respond(json.dumps(reply).encode())

    async def take(message: Msg) -> None:
        running.add(task := asyncio.create_task(answer(message)))
        task.add_done_callback(running.discard)

    while True:
        try:
            async with connected(settings, "flows") as bus:
                await bus.client.subscribe(SUBJECT, "desks", take)
                await asyncio.Future()
        except BusError as error:
            log.error("%s", error)
            await asyncio.sleep(RETRY_S)
