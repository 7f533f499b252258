"""Makes the manual's picture of a sweep in MLflow, from the newest sweep in the working directory.

python scripts/screenshot.py docs/figures/mlflow.png
"""

import io
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

MAIN = Path(__file__).parents[1] / "main.py"
LOCAL_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
WITHOUT_SIDE_PANELS = (195, 0, 1420, 1150)


def photograph(link: str) -> bytes:
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    with (
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=chromium, args=[LOCAL_ONLY]) as browser,
    ):
        page = browser.new_page(viewport={"width": 1900, "height": 1150})
        page.goto(f"{link}&compareRunsMode=CHART")
        for drawn in (".parcoords .axis", ".scatterlayer .point"):  # the charts come after the page
            page.locator(drawn).first.wait_for()
        return page.screenshot()


with subprocess.Popen([sys.executable, MAIN, "ui"], stdout=subprocess.PIPE, text=True) as server:
    try:
        picture = photograph(server.stdout.readline().split()[1])
    finally:
        server.terminate()
Image.open(io.BytesIO(picture)).crop(WITHOUT_SIDE_PANELS).quantize(128).save(sys.argv[1], optimize=True)
