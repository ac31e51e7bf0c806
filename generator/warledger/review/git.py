"""The few things that are asked of git."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

Overlay = dict[str, bytes | None]


class GitError(Exception):
    pass


class Git:
    def __init__(self, path: Path, environment: Mapping[str, str] | None = None) -> None:
        self.path, self._environment = path, os.environ | dict(environment or {})

    def raw(self, *arguments: str, given: bytes | None = None) -> bytes:
        call = ["git", "--literal-pathspecs", "-C", str(self.path), *arguments]
        done = subprocess.run(
            call, input=given, capture_output=True, env=self._environment, check=False
        )
        if done.returncode:
            raise GitError(done.stderr.decode(errors="replace").strip())
        return done.stdout

    def __call__(self, *arguments: str) -> str:
        return os.fsdecode(self.raw(*arguments)).strip()

    def commit_of(self, revision: str) -> str:
        return self("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")

    def changed_since(self, commit: str) -> list[str]:
        """Files that differ in the working tree, new ones too, named from this folder."""
        tracked = self.raw("diff", "--name-only", "--no-renames", "--relative", "-z", commit, "--")
        new = self.raw("ls-files", "--others", "--exclude-standard", "-z")
        return sorted({*os.fsdecode(tracked + new).split("\0")} - {""})

    def as_of(self, commit: str) -> Overlay:
        """What turns this folder of the working tree into what it was at a commit."""
        names = self.changed_since(commit)
        then = {*os.fsdecode(self.raw("ls-tree", "-r", "--name-only", "-z", commit)).split("\0")}
        return {
            name: self.raw("cat-file", "blob", f"{commit}:./{name}") if name in then else None
            for name in names
        }
