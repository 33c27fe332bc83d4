"""Schemathesis, against the catalog's own OpenAPI document."""

import re
import subprocess
import sys
from pathlib import Path

from catalogs import TOKEN, item


def test_no_generated_request_is_a_server_error(catalog, tmp_path):
    """Half of the requests name a collection and an item that exist."""
    catalog.fill("generated", [item("one")])
    (tmp_path / "schemathesis.toml").write_text(
        '[dictionaries.collections]\nvalues = ["generated"]\n'
        '[dictionaries.items]\nvalues = ["one"]\n[parameters]\n'
        + "".join(
            f'"path.{name}" = {{ dictionary = "{values}", probability = 0.5 }}\n'
            for name, values in {
                "collection": "collections",
                "collection_id": "collections",
                "item_id": "items",
            }.items()
        )
    )
    options = "--checks=not_a_server_error", "--phases=coverage,fuzzing", "--max-examples=5", "--seed=0"
    done = subprocess.run(
        [
            Path(sys.executable).with_name("st"),
            "run",
            f"{catalog.url}/api",
            *options,
            f"-HAuthorization: Bearer {TOKEN}",
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
    assert int(re.search(r"Tested: (\d+)", done.stdout)[1]) >= 20


def test_the_list_of_routes_needs_no_other_host(catalog):
    (address,) = [
        link["href"] for link in catalog.http.get("/").json()["links"] if link["rel"] == "service-doc"
    ]
    page = catalog.http.get(address)
    assert "POST /search" in page.text and "//" not in page.text
