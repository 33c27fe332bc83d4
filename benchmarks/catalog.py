"""The catalog on SQLite beside stac-fastapi-pgstac, on the same simulated items: `make bench-catalog`.

Run it on an idle machine. Each server is one process, asked one request at a time over loopback.
"""

import datetime as dt
import http.client
import json
import os
import random
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psycopg
import shapely

from wastescope.core.coefficients import Coefficients
from wastescope.core.publications import Publication
from wastescope.core.stac import CAMPAIGN, add_asset, as_json, new_item
from wastescope.core.store import open_store
from wastescope.core.values import content_key

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from servers import Stack, free_port, is_open

ZONES, YEARS = 10_000, range(2015, 2025)
WARM_UP, REQUESTS = 30, 300
WEST, SOUTH, SIDE = 110, 30, 10


def estimates(year: int) -> tuple[dict, ...]:
    """A square zone for each tenth of a degree, with tonnes that are spread as a town's are."""
    chance, items = random.Random(year), []
    when = tuple(dt.datetime(y, 9, 1, tzinfo=dt.UTC) for y in (year - 1, year))
    for number in range(ZONES):
        lon, lat = WEST + number % 100 * SIDE / 100, SOUTH + number // 100 * SIDE / 100
        built, demolished = (round(chance.lognormvariate(9, 1.3), 2) for _ in range(2))
        figures = {"built_m2": built, "demolished_m2": demolished, "observed_share": 1.0}
        figures |= {"building_from_m2": demolished * 30, "building_to_m2": demolished * 29 + built}
        figures |= {"engineering_t": built * 0.055, "demolition_t": demolished * 1.05}
        total = figures["engineering_t"] + figures["demolition_t"]
        figures |= {"waste_t": total, "waste_low_t": total * 0.75, "waste_high_t": total * 1.25}
        names = {"zone": f"zone {number}", "period_from": str(year - 1), "period_to": str(year)}
        terms = {CAMPAIGN: "simulated", "wastescope:coefficients": Coefficients().model_dump()}
        outline = shapely.Point(lon, lat).buffer(0.05, 6)
        sources = [("masks", content_key(number, year, n)) for n in range(4)]
        item = new_item(
            "estimates", content_key(number, year), outline, when, names | figures | terms, sources
        )
        add_asset(item, "table", Path("/storage/zones.csv"), "text/csv", "data")
        items.append(as_json(item))
    return tuple(items)


def requests(chance: random.Random) -> dict[str, tuple[str, dict | None]]:
    year, side = chance.choice(YEARS), chance.choice([0.2, 0.5, 2])
    west, south = (start + chance.uniform(0, SIDE - side) for start in (WEST, SOUTH))
    name = content_key(chance.randrange(ZONES), year)

    def heavy(tonnes: float) -> dict:
        terms = [{"op": ">", "args": [{"property": "demolition_t"}, tonnes]}]
        terms += [{"op": "=", "args": [{"property": "period_to"}, str(year)]}]
        return {"filter-lang": "cql2-json", "filter": {"op": "and", "args": terms}}

    searches = {
        "Search by id": {"ids": [name]},
        "Box and time": {
            "bbox": [west, south, west + side, south + side],
            "datetime": f"{year}-01-01T00:00:00Z/{year}-06-30T00:00:00Z",
        },
        "CQL2, 3% of a year": heavy(chance.uniform(90_000, 110_000)),
        "CQL2, 0.05% of a year": heavy(chance.uniform(550_000, 650_000)),
        "CQL2, sorted": heavy(chance.uniform(90_000, 110_000))
        | {"sortby": [{"field": "properties.waste_t", "direction": "desc"}]},
    }
    posts = {label: ("/search", body | {"collections": ["estimates"]}) for label, body in searches.items()}
    return {"Item by id": (f"/collections/estimates/items/{name}", None), **posts}


def ask(connection: http.client.HTTPConnection, path: str, body: dict | None) -> tuple[float, int]:
    """Milliseconds, and how many items came."""
    text = body and json.dumps(body).encode()
    start = time.perf_counter()
    connection.request("POST" if body else "GET", path, text, {"Content-Type": "application/json"})
    answer = connection.getresponse()
    content = answer.read()
    taken = (time.perf_counter() - start) * 1000
    if answer.status != 200:
        sys.exit(f"{path} {body}: {content[:500]}")
    return taken, len(json.loads(content).get("features", [1]))


def start_servers(stack: Stack) -> dict[str, int]:
    store = open_store(stack.storage)
    for year in YEARS:
        Publication(name=content_key(year), items=estimates(year)).write(store)
    server = urlsplit(url := os.environ["TEST_DATABASE_URL"])
    with psycopg.connect(url, autocommit=True) as db:
        db.execute("DROP DATABASE IF EXISTS bench")
        db.execute("CREATE DATABASE bench")

    ports = {}
    for name, database in {"SQLite": "", "pgstac": f"{url}/bench"}.items():
        start, ports[name] = time.perf_counter(), free_port()
        stack.service("catalog", catalog_port=ports[name], database_url=database).ready(3600)
        print(
            f"{name} indexed {ZONES * len(YEARS):,} items in {time.perf_counter() - start:.0f} s", flush=True
        )
    with psycopg.connect(f"{url}/bench", autocommit=True) as db:
        db.execute("VACUUM ANALYZE")

    # The peer reads the same database, with the same indexes on the figures, and at its fastest settings.
    env = {"PGHOST": server.hostname, "PGPORT": str(server.port), "PGDATABASE": "bench"}
    env |= {"PGUSER": server.username, "PGPASSWORD": server.password, "ENABLE_DIRECT_RESPONSE": "true"}
    for hydrate in ("false", "true"):
        port = ports[f"peer, API hydrate {hydrate}"] = free_port()
        serve = "stac_fastapi.pgstac.app:create_app", "--factory", "--port", port, "--no-access-log"
        peer = stack.start("peer", sys.executable, "-m", "uvicorn", *serve, **env, USE_API_HYDRATE=hydrate)
        peer.until(lambda port=port: is_open(port))
    return ports


def main() -> None:
    with TemporaryDirectory() as folder, Stack(Path(folder)).start_nats() as stack:
        servers = {
            name: http.client.HTTPConnection("127.0.0.1", port) for name, port in start_servers(stack).items()
        }
        chance, times = random.Random(0), {}
        for _ in range(WARM_UP + REQUESTS):
            for label, request in requests(chance).items():
                order = chance.sample(list(servers), len(servers))
                answers = {name: ask(servers[name], *request) for name in order}
                if len({count for _, count in answers.values()}) > 1:
                    sys.exit(f"The servers disagree on {request}: {answers}")
                for name in servers:
                    times.setdefault(label, {}).setdefault(name, []).append(answers[name][0])

    print(
        f"\nMilliseconds, median (95th percentile) of {REQUESTS} requests\n{'':24}",
        *(f"{n:>24}" for n in servers),
    )
    for label, by_server in times.items():
        kept = {name: taken[WARM_UP:] for name, taken in by_server.items()}
        cells = [f"{median(taken):.2f} ({quantiles(taken, n=20)[-1]:.2f})" for taken in kept.values()]
        best_peer = min(median(taken) for name, taken in kept.items() if name.startswith("peer"))
        print(
            f"{label:24}",
            *(f"{cell:>24}" for cell in cells),
            f"  {best_peer / median(kept['SQLite']):.1f} times",
        )


if __name__ == "__main__":
    main()
