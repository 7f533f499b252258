"""A command can be added or deleted, with its line in the registry and its config."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from support import ROOT


def test_the_first_study_needs_no_other_command_and_the_example_makes_a_new_one(quick):
    """`lint-imports` shows that no command needs another, so all four go at once."""
    package = shutil.copytree(ROOT / "src/disentangle", "copy/disentangle")
    config = Path(shutil.copytree(ROOT / "conf", f"{package}/conf"), "config.yaml")
    registry = Path(package, "runner/registry.py")
    for name in ("audit", "retrieval", "repair", "stereotypes"):
        shutil.rmtree(f"{package}/commands/{name}")
        registry.write_text(re.sub(rf'    "{name}": .*\n', "", registry.read_text()))
        config.write_text(re.sub(rf"\n{name}:\n(  .*\n)+", "", config.read_text()))
    shutil.copytree(ROOT / "examples/hello", f"{package}/commands/hello")
    registry.write_text(registry.read_text().replace("COMMANDS = {", 'COMMANDS = {"hello": "greet",'))
    config.write_text(config.read_text() + "hello: {name: world, dir: hello}\n")
    script = (
        "import sys, disentangle; from disentangle.cli import main; assert 'copy' in disentangle.__file__;"
        "sys.exit(main(sys.argv[1:]) or main(['hello', 'hello.name=Ana', 'cache.dir=cache']) or "
        "main(['report']))"
    )
    command = [sys.executable, "-c", script, "-m", *quick, "estimator=centroid,lda", "cache.dir=cache"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": "copy"}, check=True)
    assert "lda" in Path("report/tables/table3.csv").read_text()
    assert Path("hello/hello.txt").read_text() == "Hello, Ana."
