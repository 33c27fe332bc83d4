"""Publications into the database. Applying one twice is harmless."""

import datetime as dt
import logging
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

from pyproj import CRS
from pyproj.exceptions import CRSError

from wastescope.catalog.index import Index, Record, Writer
from wastescope.catalog.search import Search
from wastescope.core.publications import Publication, publication_names, published_at, read_publication
from wastescope.core.stac import COLLECTIONS, RESULTS, item_crs, new_collection, widened
from wastescope.core.store import Store

READS_AT_ONCE = 8
PAGE = 5000

log = logging.getLogger(__name__)


def catch_up(index: Index, store: Store, again_after: dt.datetime | None = None) -> None:
    """Apply what storage has and the database lacks, oldest first. For a new database that is all of it.

    What was published after `again_after` is applied even if it has been before.
    """
    with index.writing() as writer:
        for name in COLLECTIONS.keys() - {collection["id"] for collection in index.collections()}:
            writer.put_collection(new_collection(name))
    names, applied = publication_names(store), index.applied()
    with ThreadPoolExecutor(READS_AT_ONCE) as pool:
        times = list(pool.map(lambda name: published_at(store, name), names))
    for published, name in sorted(zip(times, names, strict=True)):
        if applied.get(name) != published.isoformat() or (again_after and published > again_after):
            apply_stored(index, store, name)


def apply_stored(index: Index, store: Store, name: str) -> None:
    with index.writing() as writer:
        # Read under the lock, so that of two catalogs the later to write has the later version.
        apply(index, writer, read_publication(store, name))


def apply(index: Index, writer: Writer, publication: Publication) -> None:
    for collection, item_id in (*publication.removed, *_superseded(index, publication)):
        writer.remove(collection, item_id)
    for record in publication.collections:
        writer.put_collection(record)

    members: dict[str, list[Record]] = defaultdict(list)
    for item in publication.items:
        members[item["collection"]].append(_with_code(item))
    for name in publication.withdrawn:
        if scene := index.item("scenes", name):
            members["scenes"].append(scene | {"properties": scene["properties"] | {"deprecated": True}})
    known = {record["id"]: record for record in (*index.collections(), *publication.collections)}
    for name, items in members.items():
        # A user's collection keeps the extent that they gave it. It is missing only while a rebuild has
        # yet to reach its latest version.
        if name in COLLECTIONS or name not in known:
            writer.put_collection(widened(known.get(name) or new_collection(name), items))
        writer.put_items(items)
    writer.note(publication.name, publication.published.isoformat())
    log.info("Indexed", extra={"publication": publication.name, "items": len(publication.items)})


def _superseded(index: Index, publication: Publication) -> list[tuple[str, str]]:
    if not publication.supersedes:
        return []
    terms = [
        {"op": "=", "args": [{"property": name}, value]} for name, value in publication.supersedes.items()
    ]
    search = Search(list(RESULTS), filter={"op": "and", "args": terms}, limit=PAGE)
    found: set[tuple[str, str]] = set()
    while True:
        page = index.search(search)
        found |= {(item["collection"], item["id"]) for item in page.items}
        if not page.token:
            return sorted(found - {(item["collection"], item["id"]) for item in publication.items})
        search = search._replace(token=page.token)


def _with_code(item: Record) -> Record:
    """So that one filter on proj:code finds items that were written with proj:epsg or only WKT."""
    if item["properties"].get("proj:code") or not (crs := item_crs(item["properties"])):
        return item
    try:
        authority = CRS(crs).to_authority(min_confidence=100)
    except CRSError:
        return item
    return (
        item | {"properties": item["properties"] | {"proj:code": ":".join(authority)}} if authority else item
    )
