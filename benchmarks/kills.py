"""Kill a sweep at random moments, run it again, and compare it with an undisturbed one.

    python benchmarks/kills.py KILLS [OVERRIDE ...]

Each kill starts from an empty folder. It waits for one stage of the work to show on disk, and then a random
while, so that the short stages are hit too. Every fifth sweep runs on joblib's workers.
"""

import random
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from os import environ
from pathlib import Path

import psutil
from measure import command, measure

# What shows that a stage has begun, and the most seconds to wait from then on.
STAGES = {
    "database creation": ("tmp/*/new.db", 1.0),
    "encoding": ("cache/vectors/*/*/locks", 0.5),
    "cache write": ("cache/vectors/*/*/layer-*", 0.002),
    "logging": ("cache/results/owners/*", 0.15),
    "artifact write": ("mlruns/*", 0.005),
    "any moment": ("tmp", None),
}


def logged(folder: Path) -> tuple[Counter[str], dict[tuple[str, str], float], Counter[str]]:
    """How many runs have each status, and the finished ones' metrics and files."""
    with closing(sqlite3.connect(folder / "mlflow.db")) as database:
        runs = database.execute("SELECT run_uuid, status FROM runs").fetchall()
        query = (
            "SELECT name, key, value FROM latest_metrics JOIN runs USING (run_uuid) WHERE status = 'FINISHED'"
        )
        metrics = {(name, key): value for name, key, value in database.execute(query)}
    files = Counter(
        path.name
        for run, status in runs
        if status == "FINISHED"
        for path in folder.glob(f"mlruns/{run}/artifacts/*")
    )
    return Counter(status for _, status in runs), metrics, files


def survivors(folder: Path) -> list[psutil.Process]:
    """The processes still at work in a folder, once they have had five seconds to notice."""
    found = [p for p in psutil.process_iter(["cwd"]) if p.info["cwd"] == str(folder)]
    return [p for p in psutil.wait_procs(found, timeout=5)[1] if p.status() != psutil.STATUS_ZOMBIE]


def trial(number: int, sweep: list[str], root: Path, seconds: float) -> bool:
    """Whether the signal came before the sweep had finished."""
    generator = random.Random(number)
    encodes = not any(word.startswith("embeddings.path=") for word in sweep)
    stages = [item for item in STAGES.items() if encodes or "vectors" not in item[1][0]]
    stage, (pattern, longest) = stages[number % len(stages)]
    blow = generator.choice([signal.SIGKILL, signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
    launcher = [] if number % 5 else ["hydra/launcher=joblib", "hydra.launcher.n_jobs=2"]
    (folder := root / str(number)).joinpath("tmp").mkdir(parents=True)
    environment = {**environ, "TMPDIR": str(folder / "tmp")}
    with subprocess.Popen(
        sweep + launcher, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        while process.poll() is None and not any(folder.glob(pattern)):
            time.sleep(0.001)
        time.sleep(generator.uniform(0, longest or 0.9 * seconds))
        process.send_signal(blow)
    assert not survivors(folder), number
    measure(sweep, folder)
    found, metrics, files = logged(folder)
    statuses, expected, expected_files = logged(root / "undisturbed")
    assert files and files == expected_files, number
    assert found["FINISHED"] == statuses["FINISHED"] and not found["RUNNING"], number
    assert metrics.keys() == expected.keys(), number
    error = max(abs(metrics[key] - value) for key, value in expected.items())
    print(
        f"{number:3} {stage:18} {'joblib' if launcher else '':7}{blow.name:8} exit {process.returncode:4}  "
        f"{dict(found)}  largest difference {error:.0e}",
        flush=True,
    )
    assert error < 1e-4, number
    return process.returncode != 0


def main(kills: int, overrides: list[str], root: Path) -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # in the background, children would ignore it
    sweep = command("-m", "estimator=centroid,svm,lda", "compute.threads=1", *overrides)
    seconds, _ = measure(sweep, root / "undisturbed")
    with ThreadPoolExecutor(psutil.cpu_count()) as pool:
        landed = sum(pool.map(lambda number: trial(number, sweep, root, seconds), range(kills)))
    print(f"{landed} of {kills} signals came before the sweep had finished.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(int(sys.argv[1]), sys.argv[2:], Path(name))
