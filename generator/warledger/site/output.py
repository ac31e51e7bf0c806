"""Writes a site whole or not at all, and only over one that it wrote before."""

import os
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from warledger.bundled import SITE_MANIFEST
from warledger.cores import parallel_map, usable_cores
from warledger.progress import tracked
from warledger.site.contents import Contents
from warledger.site.jobs import bugs_reported, encoded

_JOBS_WORTH_SHARING = 100


class NotOurs(Exception):
    """The folder holds something else, and is left alone."""


def claim(out: Path) -> None:
    if (
        out.exists()
        and not (out / SITE_MANIFEST).is_file()
        and (out.is_file() or any(out.iterdir()))
    ):
        raise NotOurs(f"{out} is not empty, and holds no site that warledger built")
    if Path.cwd().is_relative_to(out.resolve()):
        raise NotOurs(f"{out} is the folder that this command is run in")


def write_site(site: Contents, out: Path) -> int:
    """Gives the number of files."""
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
        names = sorted(_written(site, new))
        (new / SITE_MANIFEST).write_text("\n".join(names) + "\n", "utf-8", newline="\n")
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
    ours = {SITE_MANIFEST}
    if (old / SITE_MANIFEST).exists():
        ours |= {*(old / SITE_MANIFEST).read_text("utf-8").splitlines()}
    folders = {name.rpartition("/")[0] for name in ours}
    for folder in filter(lambda each: (old / each).is_dir(), sorted(folders)):
        for item in os.listdir(old / folder):  # noqa: PTH208 - a Path for each file is slow
            name = f"{folder}/{item}".lstrip("/")
            if name not in ours and name not in folders and not os.path.lexists(out / name):
                (out / folder).mkdir(exist_ok=True)
                (old / name).rename(out / name)
    shutil.rmtree(old)


def workers_for(site: Contents) -> int:
    cores = usable_cores()
    return cores if cores > 1 and len(site) >= _JOBS_WORTH_SHARING else 0


def _written(site: Contents, folder: Path) -> Iterator[str]:
    workers = workers_for(site)
    with parallel_map(partial(_write_job, site, folder), list(site), workers) as written:
        for names in tracked("Writing", written, len(site)):
            yield from names


def _write_job(site: Contents, folder: Path, job: str) -> list[str]:
    names = []
    with bugs_reported(job):
        for name, render in site[job]():
            (folder / name).write_bytes(encoded(render()))
            names.append(name)
    return names
