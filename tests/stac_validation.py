"""Validating STAC with the schemas that pystac ships. As a script it prints stac-api-validator's errors."""

import json
import sys
from pathlib import Path

import pystac
from pystac.validation import JsonSchemaSTACValidator

CLASSES = "core collections features item-search item-search#filter item-search#fields"
CLASSES += " features#filter features#fields transaction"


def offline_validator():
    validator = JsonSchemaSTACValidator()
    for file in (Path(pystac.__file__).parent / "extensions/json-schema").glob("*/*.json"):
        address = f"https://stac-extensions.github.io/{file.parent.name}/{file.stem}/schema.json"
        validator.schema_cache[address] = json.loads(file.read_bytes())
    return validator


def main(url, geometry, token):
    import stac_validator.utilities
    from stac_api_validator.validations import QueryConfig, validate_api

    schemas, fetch = offline_validator().schema_cache, stac_validator.utilities.fetch_and_parse_file

    def offline(address, *rest, **options):
        return fetch(address, *rest, **options) if address.startswith(url) else schemas[address.split("#")[0]]

    stac_validator.utilities.fetch_and_parse_file = offline
    errors = []
    # Its check of sorting crashes on an interval's null datetime, so that runs on the masks.
    for collection, classes in {"estimates": CLASSES, "masks": "item-search#sort features#sort"}.items():
        errors += validate_api(
            root_url=url,
            ccs_to_validate=classes.split(),
            collection=collection,
            geometry=geometry,
            auth_bearer_token=token,
            auth_query_parameter=None,
            fields_nested_property="properties.zone",
            validate_pagination=True,
            query_config=QueryConfig(*[None] * 13),
            transaction_collection="scenes",
            headers={},
        )[1]
    print(json.dumps(errors))


if __name__ == "__main__":
    main(*sys.argv[1:])
