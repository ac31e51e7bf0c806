"""Work shared among the processor's cores, by forks that have all that this process has."""

import os
import pickle
import select
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import BinaryIO, TypeVar

T = TypeVar("T")
R = TypeVar("R")
_MOST_CORES, _PIPE_BYTES = 8, 1 << 20
_TICKET_BYTES, _MOST_TICKETS = 2, 2048
"""All the tickets must fit the smallest pipe."""


@contextmanager
def shared_out(
    work: Callable[[Sequence[T]], R], items: Sequence[T], batch_size: int
) -> Iterator[Iterator[R]]:
    """Gives the result of each batch, in any order. The forks start at once.

    This process takes its share when the results are asked for. It also does again what a fork
    failed at, so an error is raised here as if there were no forks.
    """
    size = max(batch_size, len(items) // _MOST_TICKETS + 1)
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    forks = min(_cores(), len(batches) // 4) - 1
    if forks < 1:
        yield map(work, batches)
        return
    with ExitStack() as stack:
        tickets, issue = os.pipe()
        stack.callback(os.close, tickets)
        os.write(issue, b"".join(n.to_bytes(_TICKET_BYTES) for n in range(len(batches))))
        os.close(issue)

        def taken() -> Iterator[tuple[int, R]]:
            while ticket := os.read(tickets, _TICKET_BYTES):
                yield (number := int.from_bytes(ticket)), work(batches[number])

        def results() -> Iterator[R]:
            undone = dict(enumerate(batches))
            for number, result in _gathered(pipes, taken()):
                del undone[number]
                yield result
            yield from map(work, undone.values())

        pipes = []
        with suppress(OSError):  # The system may have no process to spare.
            for _ in range(forks):
                pipes.append(stack.enter_context(_forked(taken())))
        yield results()


def _cores() -> int:
    """A fork is safe only on Linux, and in a process that has no other threads."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_CORES)


@contextmanager
def _forked(results: Iterator[object]) -> Iterator[BinaryIO]:
    import fcntl

    ends = os.pipe()
    with os.fdopen(ends[0], "rb") as reading:
        with os.fdopen(ends[1], "wb") as writing:
            with suppress(OSError):
                fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
            if not (fork := os.fork()):
                try:
                    reading.close()
                    for result in results:
                        pickle.dump(result, writing)
                        writing.flush()
                finally:
                    os._exit(0)
        try:
            yield reading
        finally:
            with suppress(ProcessLookupError, ChildProcessError):
                os.kill(fork, signal.SIGKILL)
                os.waitpid(fork, 0)


def _gathered(pipes: list[BinaryIO], own: Iterator[T]) -> Iterator[T]:
    """What the forks have ready comes first, so that they never wait for room in a pipe."""
    while True:
        if not (ready := select.select(pipes, [], [], 0)[0]):
            if result := next(own, None):
                yield result
                continue
            if not pipes:
                return
            ready = select.select(pipes, [], [])[0]
        for pipe in ready:
            try:
                yield pickle.load(pipe)
            except (EOFError, pickle.UnpicklingError):
                pipes.remove(pipe)
