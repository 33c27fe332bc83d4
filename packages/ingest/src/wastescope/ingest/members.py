"""The six files of a Gaofen product, from its archive or its unpacked folder."""

import hashlib
import re
import tarfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from gzip import BadGzipFile
from pathlib import Path, PureWindowsPath
from typing import IO, Any

from isal import igzip
from isal.igzip_lib import IsalError

from wastescope.core.errors import InputError
from wastescope.core.locations import Location
from wastescope.core.values import content_key

MEMBER = re.compile(r"-(MSS|PAN)\d?\.(tiff?|xml|rpb)$", re.IGNORECASE)
ROLES = [f"{camera}.{kind}" for camera in ("MSS", "PAN") for kind in ("tiff", "xml", "rpb")]
MAX_MEMBERS = 200
MAX_BYTES = 8 * 2**30
MAX_TEXT_BYTES = 2**20
_PIECE_BYTES = 2**22
_DAMAGE: Any = EOFError, tarfile.TarError, BadGzipFile, IsalError


def role_of(name: str) -> str | None:
    """Such as MSS.tiff. None for a preview, or for the shadow that macOS packs beside a file."""
    found = None if name.startswith("._") else MEMBER.search(name)
    return f"{found[1].upper()}.{re.sub('tif$', 'tiff', found[2].lower())}" if found else None


def unpack(source: Location, parts: list[Location] | None, folder: Path) -> tuple[dict[str, Path], str]:
    """Each role's file on this machine, and a digest of them that is the same however they were packed."""
    files, digests = {}, {}
    with _naming_damage(source):
        for role, stream, place in _members(source, parts):
            files[role] = place or folder / role
            with nullcontext() if place else files[role].open("wb") as copy:
                digests[role] = _hashed(stream, copy)
    return files, content_key(digests)


def read_member(source: Location, parts: list[Location] | None, wanted: str) -> bytes:
    with _naming_damage(source):
        found = (stream.read() for role, stream, _ in _members(source, parts) if role == wanted)
        # Going through a folder to its end is quick, and shows what it lacks.
        return next(found) if parts is None else next(iter(list(found)))


def _hashed(stream: IO[bytes], copy: IO[bytes] | None) -> str:
    """One core unzips each piece while another hashes and writes the last."""
    digest = hashlib.sha256()

    def keep(piece: bytes) -> None:
        digest.update(piece)
        if copy:
            copy.write(piece)

    with ThreadPoolExecutor(1) as helper:
        kept = helper.submit(keep, b"")
        while piece := stream.read(_PIECE_BYTES):
            kept.result()
            kept = helper.submit(keep, piece)
        kept.result()
    return digest.hexdigest()


def _members(source: Location, parts: list[Location] | None) -> Iterator[tuple[str, IO[bytes], Path | None]]:
    """Each role, its content, and its place if it lies on this machine. `parts` are those of a folder."""
    seen, total = set(), 0
    for name, size, stream, place in _packed(source) if parts is None else _loose(parts):
        role, total = role_of(name), total + size
        if total > MAX_BYTES or (role and not role.endswith("tiff") and size > MAX_TEXT_BYTES):
            raise InputError(f"{source} is too large for a GF product, at {name}. Download it again.")
        if role in seen:
            raise InputError(f"{source} holds more than one product. Give each its own archive or folder.")
        if role:
            seen.add(role)
            yield role, stream, place
    if not seen:
        raise InputError(f"{source} is not a GF-1 or GF-2 PMS product. Unpack it, and name the images in it.")
    if missing := [role.replace(".", "?.") for role in ROLES if role not in seen]:
        raise InputError(f"{source} lacks its -{' and -'.join(missing)}. Download it again.")


def _loose(parts: list[Location]) -> Iterator[tuple[str, int, IO[bytes], Path | None]]:
    stream: Any
    for part in parts:
        with part.open("rb") as stream:
            yield part.name, part.stat().st_size, stream, part if isinstance(part, Path) else None


def _packed(source: Location) -> Iterator[tuple[str, int, IO[bytes], None]]:
    """Read as a stream, since a gzip file cannot be entered in the middle."""
    file: Any
    with source.open("rb") as file:
        is_gzip = file.read(2) == b"\x1f\x8b"  # some browsers unzip a download and keep its name
        file.seek(0)
        stream = igzip.GzipFile(fileobj=file) if is_gzip else file
        with tarfile.open(fileobj=stream, mode="r:") as archive:
            for number, member in enumerate(archive):
                name = PureWindowsPath(member.name)  # which takes both kinds of slash
                if name.anchor or ".." in name.parts or not (member.isfile() or member.isdir()):
                    raise InputError(
                        f"{source} has a member, {member.name[:100]!r}, that leads outside its folder. "
                        "Get the archive again from its maker."
                    )
                if number == MAX_MEMBERS:
                    raise InputError(f"{source} has over {MAX_MEMBERS} members. Name one product's archive.")
                if content := archive.extractfile(member):
                    yield name.name, member.size, content, None
            stream.read(MAX_TEXT_BYTES)  # the checksum is at the very end


@contextmanager
def _naming_damage(source: Location) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise InputError(f"{source} is truncated or damaged ({error}). Download it again.") from error
