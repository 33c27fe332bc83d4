"""Writing items as a static STAC catalogue."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

import pystac

from wastescope.core.stac import COLLECTIONS
from wastescope.core.store import Store


def write_catalogue(folder: Path, title: str, items: Iterable[pystac.Item], store: Store) -> None:
    """Replace `folder`. Links to the run's own files are relative, so the run can be moved whole."""
    unique = {(item.collection_id, item.id): item for item in items}
    root = pystac.Catalog("wastescope", f"Scenes, masks and waste estimates of {title}", title)

    with store.scratch() as scratch:
        draft = scratch / "new"
        for name, description in COLLECTIONS.items():
            if not (members := [item for item in unique.values() if item.collection_id == name]):
                continue
            (draft / name).mkdir(parents=True)
            collection = pystac.Collection(
                name, description, pystac.Extent.from_items(members), license="other"
            )
            for item in members:
                for asset in item.assets.values():
                    if Path(asset.href).is_relative_to(folder.parent):
                        asset.href = Path(os.path.relpath(asset.href, folder / name)).as_posix()
                links = {
                    "root": "../catalog.json",
                    "parent": "./collection.json",
                    "collection": "./collection.json",
                }
                _write(item, links, draft / name / f"{item.id}.json")
                collection.add_link(pystac.Link("item", f"./{item.id}.json", pystac.MediaType.GEOJSON))
            _write(
                collection,
                {"root": "../catalog.json", "parent": "../catalog.json"},
                draft / name / "collection.json",
            )
            root.add_link(pystac.Link("child", f"./{name}/collection.json", pystac.MediaType.JSON))
        _write(root, {"root": "./catalog.json"}, draft / "catalog.json")
        if folder.exists():
            folder.rename(scratch / "old")
        draft.rename(folder)


def _write(record: pystac.STACObject, links: dict[str, str], path: Path) -> None:
    record.remove_links("root")
    record.add_links([pystac.Link(relation, href, pystac.MediaType.JSON) for relation, href in links.items()])
    fields = record.to_dict(include_self_link=False, transform_hrefs=False)
    path.write_text(json.dumps(fields, ensure_ascii=False), encoding="utf-8")
