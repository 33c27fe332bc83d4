"""A running catalog service, and made-up items for it."""

from contextlib import contextmanager

import httpx
import pystac_client
import shapely
from servers import Stack

from wastescope.core.stac import new_collection

TOKEN = "s3cret"


def item(name, box=(116, 40, 117, 41), when="2020-06-01T00:00:00Z", assets=None, **properties):
    times = {"datetime": when}
    if isinstance(when, tuple):
        times = {"datetime": None, "start_datetime": when[0], "end_datetime": when[1]}
    shape = shapely.box(*box) if isinstance(box, tuple) else box
    return {
        "type": "Feature",
        "stac_version": "1.1.0",
        "id": name,
        "geometry": shapely.geometry.mapping(shape),
        "bbox": list(shape.bounds),
        "properties": times | properties,
        "links": [],
        "assets": assets or {},
    }


class Catalog:
    def __init__(self, stack, http):
        self.stack, self.http, self.url = stack, http, stack.api
        self.client = pystac_client.Client.open(stack.api)

    def write(self, method, path, body=None, **headers):
        return self.http.request(
            method, path, json=body, headers={"Authorization": f"Bearer {TOKEN}", **headers}
        )

    def fill(self, collection, items):
        assert self.write("POST", "/collections", new_collection(collection)).status_code == 201
        batch = {"type": "FeatureCollection", "features": items}
        answer = self.write("POST", f"/collections/{collection}/items", batch)
        assert answer.status_code == 201, answer.text
        return collection

    def ids(self, collections, **search):
        return [
            found["id"] for found in self.client.search(collections=collections, **search).items_as_dicts()
        ]


@contextmanager
def running_catalog(folder, roots, database_url=None):
    with Stack(folder, roots).start_nats() as stack, httpx.Client(base_url=stack.api) as http:
        stack.env |= {"WASTESCOPE_CATALOG_TOKEN": TOKEN, "WASTESCOPE_DATABASE_URL": database_url or ""}
        (stack.catalog,) = stack.services("catalog")
        yield Catalog(stack, http)
