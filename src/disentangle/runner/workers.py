"""Worker processes that end with their parent, and leave Ctrl-C to it."""

import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from typing import TypeVar

import psutil

T = TypeVar("T")


@cache
def end_with(parent: int) -> None:
    """Called in a worker. A parent that gets SIGKILL cannot stop its workers, so they watch it."""

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def shielded(launch: Callable[[], T]) -> T:
    """Call what starts joblib's workers. They inherit a deafness to Ctrl-C, and are killed after one."""
    if not hasattr(signal, "pthread_sigmask"):
        return launch()
    _start_trackers()
    done: Future[T] = Future()

    def work() -> None:
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            done.set_result(launch())
        except BaseException as error:
            done.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        return done.result()
    finally:
        while not done.done():
            for child in psutil.Process().children():
                with suppress(psutil.Error):
                    if "popen_loky" in " ".join(child.cmdline()):
                        child.kill()
            time.sleep(0.05)


def _start_trackers() -> None:
    """Started later, they would unblock Ctrl-C. They also warn of every lock that a killed worker held."""
    from multiprocessing import resource_tracker as standard

    from joblib.externals.loky.backend import resource_tracker

    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    standard.ensure_running()
    resource_tracker.ensure_running()
