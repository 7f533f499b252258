import sys
from importlib.util import find_spec

if __name__ == "__main__":
    if find_spec("disentangle") is None:  # a fresh clone, or .venv is not active
        from scripts.environment import run_in_venv

        run_in_venv([*sys.argv])

    # Hydra's tab completion looks in this file for @hydra.main, which is in cli/application.py.
    from disentangle.cli import main

    sys.exit(main())
