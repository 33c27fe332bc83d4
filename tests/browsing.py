"""A served folder, and a browser's page that notes all that goes wrong in it."""

import io
import re
from contextlib import contextmanager

from PIL import Image
from playwright.sync_api import expect
from servers import WASTESCOPE, Stack

expect.set_options(timeout=60_000)


@contextmanager
def served(folder, logs, *options, **env):
    with Stack(logs) as stack:
        server = stack.start("serve", WASTESCOPE, "serve", folder, "--port", 0, *options, **env)
        yield server.until(lambda: re.search(r"http://\S+", server.text()))[0]


def watched(browser, url, path, **options):
    """With a list of its console's errors, and of its requests to any other host."""
    page, trouble = browser.new_page(**{"viewport": {"width": 900, "height": 560}} | options), []
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page.on("pageerror", lambda error: trouble.append(error.message))
    page.on(
        "request",
        lambda sent: sent.url.removeprefix("blob:").startswith((url, "data:")) or trouble.append(sent.url),
    )
    page.set_default_timeout(60_000)
    page.goto(url + path)
    return page, trouble


def colour_at(page, across, down):
    """On the map, by shares of its width and height."""
    area = page.locator("#maps").bounding_box()
    spot = {
        "x": area["x"] + across * area["width"],
        "y": area["y"] + down * area["height"],
        "width": 1,
        "height": 1,
    }
    with Image.open(io.BytesIO(page.screenshot(clip=spot))) as picture:
        return picture.convert("RGB").getpixel((0, 0))
