"""The members of a zip file, under the names that their maker saw."""

import posixpath
import zipfile
import zlib

DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, RuntimeError
"""The last is raised for a password, or an unknown compression."""
_NAMED_IN_UTF8 = 0x800


def zip_members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    return {
        posixpath.normpath(_name(member).replace("\\", "/")): member
        for member in archive.infolist()
        if "__MACOSX" not in member.filename
    }


def _name(member: zipfile.ZipInfo) -> str:
    """Google Earth writes UTF-8 and Chinese Windows GBK, and neither says so."""
    if member.flag_bits & _NAMED_IN_UTF8:
        return member.filename
    stored = member.filename.encode("cp437")
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored.decode("gb18030", errors="replace")
