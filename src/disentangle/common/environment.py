"""Settings of the whole process, changed for a while and then put back."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from joblib import cpu_count
from threadpoolctl import threadpool_limits


@contextmanager
def default_environment(**values: str) -> Iterator[None]:
    """Sets the variables that the user has not."""
    added = {name: value for name, value in values.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            os.environ.pop(name, None)


@contextmanager
def limited_threads(threads: int | None) -> Iterator[None]:
    """For the numerical libraries that are loaded. None sets no limit."""
    before = sys.modules["torch"].get_num_threads() if "torch" in sys.modules else None
    try:
        with threadpool_limits(threads) if threads else nullcontext():
            if threads and before:  # torch's own MKL is hidden from threadpoolctl
                sys.modules["torch"].set_num_threads(threads)
            yield
    finally:
        if threads and "torch" in sys.modules:
            sys.modules["torch"].set_num_threads(before or cpu_count(only_physical_cores=True))
