"""Makes the manual's picture of a sweep in MLflow, from the newest sweep in the working directory.

python scripts/screenshot.py docs/figures/mlflow.png
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

MAIN = Path(__file__).parents[1] / "main.py"
FLAGS = ["--headless", "--no-sandbox", "--disable-background-networking", "--virtual-time-budget=120000"]
FLAGS += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--window-size=1900,1150"]
WITHOUT_SIDE_PANELS = (195, 0, 1420, 1150)

with subprocess.Popen([sys.executable, MAIN, "ui"], stdout=subprocess.PIPE, text=True) as server:
    try:
        link = server.stdout.readline().split()[1] + "&compareRunsMode=CHART"
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            browser = shutil.which("chromium") or "google-chrome"
            subprocess.run(
                [browser, *FLAGS, f"--user-data-dir={profile}", f"--screenshot={sys.argv[1]}", link]
            )
    finally:
        server.terminate()
Image.open(sys.argv[1]).crop(WITHOUT_SIDE_PANELS).quantize(128).save(sys.argv[1], optimize=True)
