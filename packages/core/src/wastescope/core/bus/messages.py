"""What crosses the bus. Raise `VERSION` with any change that an older reader would get wrong."""

import datetime as dt
import json
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import AwareDatetime, ConfigDict, Field

from wastescope.core.errors import InputError, VersionError
from wastescope.core.jobs import ALGORITHMS, JOBS, Job, Service
from wastescope.core.store import Store
from wastescope.core.values import Value, content_key, validated

VERSION = 1
MAX_INLINE_BYTES = 128 * 1024
"""A larger job is put in storage, because a message near 1 MiB closes the connection."""


def _now() -> dt.datetime:
    return dt.datetime.now(dt.UTC)


class Message(Value):
    model_config = ConfigDict(extra="ignore")

    version: int = VERSION


class Order(Message):
    """A job in a queue."""

    stage: str
    algorithm: int
    storage: str
    """Where the sender will look for the result."""
    campaign: str = ""
    job: dict[str, Any] | str
    """The job, or its key among the store's orders."""

    @classmethod
    def of(cls, job: Job, campaign: str, store: Store) -> Self:
        text = job.model_dump_json()
        body = json.loads(text)
        if len(text) > MAX_INLINE_BYTES:

            def keep(_: Path) -> Job:
                return job

            store.once("orders", body := content_key(text), type(job), keep)
        stage, storage = job.stage, str(store.home)
        return cls(stage=stage, algorithm=ALGORITHMS[stage], storage=storage, campaign=campaign, job=body)

    @classmethod
    def read(cls, body: bytes) -> Self:
        try:
            fields = json.loads(body)
            version = fields["version"]
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise InputError("The message is not a JSON object with a version. Discard it.") from error
        if version != VERSION:
            raise VersionError(f"The message is of version {version}, and this worker reads {VERSION}")
        return validated(cls, fields, "The message")

    def open(self, service: Service, store: Store) -> Job:
        if self.stage not in JOBS or JOBS[self.stage].service != service:
            raise InputError(f'The {service} service has no stage "{self.stage}". Discard the job.')
        if self.algorithm != (own := ALGORITHMS[self.stage]):
            raise VersionError(
                f"The job needs {self.stage} algorithm {self.algorithm}, and this worker has {own}"
            )
        if self.storage != str(store.home):
            raise InputError(
                f"The job's results are awaited in {self.storage}, but workers write to {store.home}. "
                "Give the run and every service the same WASTESCOPE_STORAGE."
            )
        if isinstance(self.job, str):
            return store.read("orders", self.job, JOBS[self.stage])
        return validated(JOBS[self.stage], self.job, f"The {self.stage} job")


class Report(Message):
    """How a job ended. A failed one is also kept, with its order, among the dead letters."""

    service: Service
    key: str
    state: Literal["done", "failed"]
    campaign: str = ""
    about: str = "an unreadable message"
    worker: str
    attempt: int
    seconds: float
    at: AwareDatetime = Field(default_factory=_now)
    reason: str | None = None
    receipt: dict[str, Any] | None = None
    """For a job whose key does not say where its result is."""


class Presence(Message):
    """A worker's answer to the roll call."""

    service: Service
    worker: str
    gpu: bool
    monitor: str | None
    running: tuple[str, ...]


class Progress(Message):
    """Where a campaign has got to."""

    campaign: str
    state: Literal["running", "finished", "failed", "cancelled"] = "running"
    stage: str = ""
    done: int = 0
    failed: int = 0
    total: int = 0
    left_s: float | None = None
    """In this stage, at the rate so far."""
    at: AwareDatetime = Field(default_factory=_now)
