import sys
from importlib.util import find_spec

if __name__ == "__main__":
    if find_spec("disentangle") is None:  # a fresh clone, or .venv is not active
        from scripts.environment import run_in_venv

        run_in_venv([*sys.argv])

    # @hydra.main is in disentangle/app/main.py. Hydra's tab completion looks for that name in this file.
    from disentangle.cli import main

    sys.exit(main())
