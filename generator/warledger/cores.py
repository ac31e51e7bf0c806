"""Work shared among the processor's cores."""

import gc
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")
_MOST_WORKERS = 8
_work: Callable[[Any], Any]


@contextmanager
def shared_out(
    work: Callable[[T], R], batches: Sequence[T], worth_it: bool
) -> Iterator[Iterator[R]]:
    """Gives each batch's result in order. Workers are forked, so they have all that we have."""
    global _work
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    workers = min(len(os.sched_getaffinity(0)), _MOST_WORKERS) if worth_it and can_fork else 1
    if workers == 1:
        yield map(work, batches)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    _work = work
    pool = ProcessPoolExecutor(workers, get_context("fork"), initializer=gc.disable)
    try:
        yield pool.map(_do, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _do(batch: Any) -> Any:
    return _work(batch)
