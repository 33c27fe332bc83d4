"""The files of a KML document: the members of its KMZ, or those round it."""

import posixpath
import re
import zipfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import PureWindowsPath
from typing import Any
from urllib.parse import unquote

from wastescope.core.errors import InputError
from wastescope.core.locations import Location, file_name, is_file, is_web, literally, locate, matching
from wastescope.core.zips import zip_members


class Package:
    """Each is known by a name with slashes."""

    def __init__(self, path: Location, allowed: Callable[[Location], Location], stack: ExitStack) -> None:
        self.path, self.allowed, self.zip = path, allowed, None
        self.used: dict[Location, None] = {path: None}
        if file_name(path).lower().endswith(".kml"):
            if is_web(path):
                raise InputError(
                    f"{path} keeps its pictures elsewhere. Download it with them, or name a KMZ."
                )
            self.root = path.name
            return
        file: Any = stack.enter_context(path.open("rb"))
        self.zip = stack.enter_context(zipfile.ZipFile(file))
        self.members = zip_members(self.zip)
        if odd := [n for n in self.members if PureWindowsPath(n).anchor or ".." in PureWindowsPath(n).parts]:
            raise InputError(
                f"{path} has a member, {odd[0][:100]!r}, that leads outside it. Export it again."
            )
        if not (documents := [n for n in self.members if n.lower().endswith(".kml")]):
            raise InputError(f"{path} holds no KML. Export it again.")
        self.root = min(documents, key=lambda name: (name != "doc.kml", name.count("/")))

    def find(self, href: str, document: str) -> str:
        if re.match(r"(?!file:)\w\w+://", href):
            raise InputError(
                f"{self.path} links to {href[:100]}, and nothing is downloaded. Save it with its pictures."
            )
        href, folder = href.replace("\\", "/").removeprefix("file://"), posixpath.dirname(document)
        # Google Earth writes the full path on the machine where the overlay was made.
        for name in (ways := (href, unquote(href), posixpath.basename(unquote(href)))):
            name = posixpath.normpath(posixpath.join(folder, name))
            if name in self.members if self.zip else is_file(self._file(name)):
                return name
        # And Windows does not mind the case.
        for name in (posixpath.normpath(posixpath.join(folder, name)) for name in ways):
            for other in self.members if self.zip else self._neighbours(name):
                if other.lower() == name.lower():
                    return other
        raise InputError(f"{self.path} needs {href[:200]}, which is missing. Restore it, or export a KMZ.")

    def read(self, name: str, most_bytes: int) -> bytes:
        if (self.members[name].file_size if self.zip else self._kept(name).stat().st_size) > most_bytes:
            raise InputError(f"{name} of {self.path} is over {most_bytes >> 20} MiB. Export it in parts.")
        return self.zip.read(self.members[name]) if self.zip else self._file(name).read_bytes()

    def note_used(self, name: str) -> None:
        if not self.zip:
            self._kept(name)

    def _file(self, name: str) -> Location:
        return locate(name, self.path.parent)

    def _neighbours(self, name: str) -> list[str]:
        files = matching(literally(self._file(name).parent) / "*")
        return [posixpath.join(posixpath.dirname(name), file.name) for file in files]

    def _kept(self, name: str) -> Location:
        self.used[file := self.allowed(self._file(name))] = None
        return file
