"""What every wastescope process does first and last. It imports nothing heavy."""

import gc
import io
import os
import signal
import sys
import warnings
from collections.abc import Callable

from wastescope.core.errors import WastescopeError, storage_errors


def run_main(main: Callable[[], None]) -> int:
    """The exit status. It prints a message, and no traceback, for anything that a user can put right."""
    # GDAL's cache would otherwise grow to 5% of the machine's memory. The unit is MB.
    os.environ.setdefault("GDAL_CACHEMAX", "64")
    gc.set_threshold(50_000)  # imports and large results make objects by the million, and few are garbage
    warnings.filterwarnings("ignore", "Dataset has no geotransform")  # ingest gives its own message
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows may have no Chinese
        sys.stdout.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that temporary files are cleared
    try:
        main()
        sys.stdout.flush()
        return 0
    except WastescopeError as error:
        status, message = 1, str(error)
    except BrokenPipeError:  # as after head, which has read all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except storage_errors() as error:
        status, message = 1, f"{error}. Check the path or address, its permissions and the free space."
    except KeyboardInterrupt:
        status, message = 130, "interrupted. Run the same command again to finish."
    print(f"wastescope: {message}", file=sys.stderr)
    return status
