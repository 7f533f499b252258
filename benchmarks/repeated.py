"""A sweep that has finished before, timed in turn with another checkout's.

python benchmarks/repeated.py OTHER_CHECKOUT [OVERRIDE ...]
"""

import os
import statistics
import sys
import tempfile
from pathlib import Path

from measure import MAIN, measure


def main(other: Path, overrides: list[str], folder: Path) -> None:
    seconds: dict[Path, list[float]] = {other: [], MAIN.parent: []}
    for _ in range(6):
        for checkout, times in seconds.items():
            os.environ["PYTHONPATH"] = str(checkout / "src")
            sweep = [
                sys.executable,
                str(checkout / "main.py"),
                "-m",
                "estimator=centroid,svm,lda",
                *overrides,
            ]
            times.append(measure(sweep, folder)[0])
    theirs, ours = (statistics.median(times[1:]) for times in seconds.values())
    print(f"{ours:.2f} s against {theirs:.2f} s: {ours / theirs:.2f} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(sys.argv[1]).absolute(), sys.argv[2:], Path(name))
