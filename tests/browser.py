"""Pages in a real browser: the machine's own Chromium, which may reach no other machine."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def opened(url):
    """A page that goes on drawing after it has loaded, so check it with `expect`, which waits."""
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("no Chromium")
    local_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with (
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=chromium, args=[local_only]) as browser,
    ):
        page = browser.new_page(viewport={"width": 1500, "height": 900})
        page.set_default_timeout(PATIENCE_MS)
        page.goto(url)
        yield page


def rendered(path):
    """A file's HTML, as the browser has understood it."""
    with opened(path.absolute().as_uri()) as page:
        return page.content()
