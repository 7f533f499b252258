"""A command can be deleted, with its line in the registry and its config."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from support import ROOT


def test_the_first_study_needs_no_other_command(quick):
    """`lint-imports` shows that no command needs another, so all four go at once."""
    package = shutil.copytree(ROOT / "src/disentangle", "copy/disentangle")
    config = Path(shutil.copytree(ROOT / "conf", f"{package}/conf"), "config.yaml")
    registry = Path(package, "runner/registry.py")
    for name in ("audit", "retrieval", "repair", "stereotypes"):
        shutil.rmtree(f"{package}/commands/{name}")
        registry.write_text(re.sub(rf'    "{name}": .*\n', "", registry.read_text()))
        config.write_text(re.sub(rf"\n{name}:\n(  .*\n)+", "", config.read_text()))
    script = (
        "import sys, disentangle; from disentangle.cli import main; assert 'copy' in disentangle.__file__;"
        "sys.exit(main(sys.argv[1:]) or main(['report']))"
    )
    command = [sys.executable, "-c", script, "-m", *quick, "estimator=centroid,lda", "cache.dir=cache"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": "copy"}, check=True)
    assert "lda" in Path("report/tables/table3.csv").read_text()
