"""How many cores the numerical libraries use."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from joblib import cpu_count
from threadpoolctl import threadpool_limits

_VARIABLES = ("OMP_NUM_THREADS", "MKL_NUM_THREADS")


@contextmanager
def limited_threads(threads: int | None) -> Iterator[None]:
    """Holds for the libraries that are loaded, and for those that load meanwhile. None sets no limit."""
    if threads is None:
        yield
        return
    environment = {name: os.environ[name] for name in _VARIABLES if name in os.environ}
    before = sys.modules["torch"].get_num_threads() if "torch" in sys.modules else None
    os.environ.update(dict.fromkeys(_VARIABLES, str(threads)))
    try:
        with threadpool_limits(threads):
            if before:
                sys.modules["torch"].set_num_threads(threads)
            yield
    finally:
        for name in _VARIABLES:
            del os.environ[name]
        os.environ.update(environment)
        if "torch" in sys.modules:
            sys.modules["torch"].set_num_threads(before or cpu_count(only_physical_cores=True))
