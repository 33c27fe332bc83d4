"""Gives the all-in-one wheel the dependencies and scripts that the workspace members declare."""

import tomllib
from pathlib import Path
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface


class MembersHook(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        root = Path(self.root)
        members = [
            _read(folder)["project"]
            for pattern in _read(root)["tool"]["uv"]["workspace"]["members"]
            for folder in root.glob(pattern)
        ]
        required = {requirement for member in members for requirement in member["dependencies"]}
        metadata["dependencies"] = sorted(required - {member["name"] for member in members})
        metadata["scripts"] = {k: v for member in members for k, v in member.get("scripts", {}).items()}


def _read(folder: Path) -> dict[str, Any]:
    return tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))
