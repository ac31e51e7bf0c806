"""Writes a site whole or not at all, and only over one that it wrote before."""

import gc
import multiprocessing
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate, pairwise
from pathlib import Path

from warledger.site.contents import Contents
from warledger.site.frame import pieces

MANIFEST = ".warledger-site"
_WORTH_FORKING, _JOBS_A_BATCH = 150, 100
_work: tuple[Contents, Path]


class NotOurs(Exception):
    """The folder holds something else, and is left alone."""


def claim(out: Path) -> None:
    if out.exists() and not (out / MANIFEST).is_file() and (out.is_file() or any(out.iterdir())):
        raise NotOurs(f"{out} is not empty, and holds no site that warledger built")
    if Path.cwd().is_relative_to(out.resolve()):
        raise NotOurs(f"{out} is the folder that this command is run in")


def write_site(site: Contents, out: Path, progress: Callable[[int], None]) -> int:
    """Gives the number of files. `progress` is told of each batch of jobs done."""
    claim(out)
    out = out.resolve()
    new, old = (out.with_name(f".{out.name}.warledger-{age}") for age in ("new", "old"))
    if old.exists() and not out.exists():
        old.rename(out)
    _clear_away(old, out)
    shutil.rmtree(new, ignore_errors=True)
    try:
        for folder in {name.rpartition("/")[0] for name in site}:
            (new / folder).mkdir(parents=True, exist_ok=True)
        names = sorted(_written(site, new, progress))
        (new / MANIFEST).write_text("\n".join(names) + "\n", "utf-8", newline="\n")
    except BaseException:
        shutil.rmtree(new, ignore_errors=True)
        raise
    if out.exists():
        out.rename(old)
    new.rename(out)
    _clear_away(old, out)
    return len(names)


def _clear_away(old: Path, out: Path) -> None:
    """Removes the last site. Files that someone put into it, such as CNAME, move to the new one."""
    if not old.exists():
        return
    ours = {MANIFEST}
    if (old / MANIFEST).exists():
        ours |= {*(old / MANIFEST).read_text("utf-8").splitlines()}
    folders = {name.rpartition("/")[0] for name in ours}
    for folder in filter(lambda each: (old / each).is_dir(), sorted(folders)):
        for item in os.listdir(old / folder):  # noqa: PTH208 - a Path for each file is slow
            name = f"{folder}/{item}".lstrip("/")
            if name not in ours and name not in folders and not os.path.lexists(out / name):
                (out / folder).mkdir(exist_ok=True)
                (old / name).rename(out / name)
    shutil.rmtree(old)


def _written(site: Contents, folder: Path, progress: Callable[[int], None]) -> Iterator[str]:
    global _work
    _work, jobs = (site, folder), list(site)
    # The first jobs are the long ones, so batches start small. Neighbours share what they touch.
    ends = accumulate(min(size, _JOBS_A_BATCH) for size in range(1, len(jobs) + 1))
    batches = [jobs[a:b] for a, b in pairwise([0, *ends]) if a < len(jobs)]
    workers = min(len(os.sched_getaffinity(0)), 8) if sys.platform == "linux" else 1
    if workers == 1 or len(jobs) < _WORTH_FORKING:
        results = map(_write_batch, batches)
        yield from _gathered(batches, results, progress)
        return
    # Forked workers share the replay instead of each making its own.
    gc.freeze()
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork")) as pool:
        yield from _gathered(batches, pool.map(_write_batch, batches), progress)


def _gathered(
    batches: list[list[str]], results: Iterator[list[str]], progress: Callable[[int], None]
) -> Iterator[str]:
    for batch, names in zip(batches, results, strict=True):
        progress(len(batch))
        yield from names


def _write_batch(jobs: list[str]) -> list[str]:
    site, folder = _work
    names = []
    for name, render in (file for job in jobs for file in site[job]()):
        with open(f"{folder}/{name}", "wb") as file:  # noqa: PTH123
            file.writelines(pieces(render()))
        names.append(name)
    return names
