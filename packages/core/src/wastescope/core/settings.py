"""What an operator sets, from WASTESCOPE_* environment variables. docs/services.md explains each."""

import os
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import (
    BeforeValidator,
    Field,
    FilePath,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from wastescope.core.card import Device, Precision
from wastescope.core.errors import InputError
from wastescope.core.locations import Location, Readable
from wastescope.core.roots import Roots

PREFIX = "WASTESCOPE_"
LOOPBACK = "127.0.0.1"


def _split(given: Any) -> Any:
    return [part.strip() for part in given.split(",") if part.strip()] if isinstance(given, str) else given


Locations = Annotated[tuple[Location, ...], NoDecode, BeforeValidator(_split)]
Port = Annotated[int, Field(ge=0, le=65535)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    storage: Location = user_data_path("wastescope") / "storage"
    roots: Annotated[tuple[Readable, ...], NoDecode, BeforeValidator(_split)] = ()
    inbox: Location | None = None
    inbox_settle_s: PositiveFloat = 10

    nats_url: SecretStr = SecretStr(f"nats://{LOOPBACK}:4222")
    nats_user: str | None = None
    nats_password: SecretStr | None = None
    nats_token: SecretStr | None = None
    nats_credentials: FilePath | None = None
    nats_ca: FilePath | None = None
    nats_cert: FilePath | None = None
    nats_key: FilePath | None = None
    nats_replicas: Annotated[int, Field(ge=1, le=5)] = 1
    nats_server: str = "nats-server"

    ack_wait_s: PositiveFloat = 30
    attempts: PositiveInt = 5
    retry_delay_s: PositiveFloat = 5
    jobs_at_once: PositiveInt | None = None

    device: Device = "auto"
    precision: Precision | None = None
    chunk_px: PositiveInt | None = None
    dask_scheduler: str | None = None

    catalog_host: str = LOOPBACK
    catalog_port: Port = 8080
    catalog_url: str | None = None
    catalog_public_url: str | None = None
    catalog_root_path: str = ""
    catalog_token: SecretStr | None = None
    database_url: SecretStr | None = None
    database_file: Path | None = None

    yearly: Locations = ()
    prefect_port: Port = 4200

    monitor_host: str = LOOPBACK
    monitor_port: Port = 0
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @property
    def readable(self) -> Roots:
        return Roots((self.storage, *self.roots, *([self.inbox] if self.inbox else [])))

    @property
    def catalog_address(self) -> str:
        """Where flows reach the STAC API."""
        return self.catalog_url or f"http://{LOOPBACK}:{self.catalog_port}"


def read_settings(**given: Any) -> Settings:
    """From the environment, except for those of `given` that are not None."""
    known = [name.upper() for name in Settings.model_fields]
    for name in (name.removeprefix(PREFIX) for name in os.environ if name.startswith(PREFIX)):
        if name not in known and (meant := get_close_matches(name, known, 1, 0.85)):
            raise InputError(f"{PREFIX}{name} is not a setting. Did you mean {PREFIX}{meant[0]}?")
    try:
        return Settings(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        problems = [f"{PREFIX}{str(p['loc'][0]).upper()}: {p['msg']}" for p in error.errors()]
        raise InputError(f"{'; '.join(problems)}. Correct it, or unset it.") from None  # it may hold a secret
