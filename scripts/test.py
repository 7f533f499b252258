"""Runs the tests, setting up .venv first if need be. Arguments go to pytest."""

import os
import sys

from environment import ROOT, run_in_venv

os.chdir(ROOT)
os.environ.setdefault("OMP_NUM_THREADS", "1")  # two workers share the cores
run_in_venv(["-m", "pytest", *sys.argv[1:]])
