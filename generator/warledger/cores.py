"""Shares work among the processor's cores."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")
_MOST_CORES = 8
_BATCHES_FOR_EACH_WORKER = 50

_work: Callable[[Any], Any]
"""In a worker process, the function that it calls with each item."""


def usable_cores() -> int:
    """Workers are forked so that they need not replay the campaign themselves.

    That is safe only on Linux, and in a process that has no other threads.
    """
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_CORES)


@contextmanager
def parallel_map(work: Callable[[T], R], items: Sequence[T], workers: int) -> Iterator[Iterator[R]]:
    """Gives `map(work, items)`. The workers start at once; with none, this process does it."""
    if not workers:
        yield map(work, items)
        return
    # These take longer to import than a small campaign takes to check.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context("fork"), _start_worker, (work,))
    batch_size = len(items) // (workers * _BATCHES_FOR_EACH_WORKER) + 1
    try:
        yield pool.map(_do, items, chunksize=batch_size)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent deals with Ctrl+C.
    threading.Thread(target=_exit_with_the_parent, daemon=True).start()


def _exit_with_the_parent() -> None:
    """Otherwise the workers of a killed parent would wait for ever, holding its locks."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
    os._exit(1)


def _do(item: Any) -> Any:
    return _work(item)
