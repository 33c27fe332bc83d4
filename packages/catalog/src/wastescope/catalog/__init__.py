"""The STAC API, over SQLite or pgstac."""

import os

# stac-fastapi reads these as it is imported, and warns of each that is missing.
os.environ.setdefault("STAC_FASTAPI_LANDING_ID", "wastescope")
os.environ.setdefault("STAC_FASTAPI_TITLE", "Wastescope")
os.environ.setdefault("STAC_FASTAPI_DESCRIPTION", "Construction waste by zone, and the imagery behind it")
os.environ.setdefault("STAC_FASTAPI_VERSION", "1")
