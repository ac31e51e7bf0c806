"""A scratch copy of the repository, so that a run leaves nothing behind however it ends."""

import base64
from pathlib import Path

from warledger.load.files import Folder
from warledger.recorder.github import BOT, GitHub
from warledger.recorder.memory import BRANCH, FILE, Memory, decoded
from warledger.review.git import Git, GitError
from warledger.write.disk import Files, save

_MEMORY = f"refs/heads/{BRANCH}"
_MOST_COMMITS_MERGED, _MOST_BYTES_MERGED = 20, 1_000_000


class PushRefused(Exception):
    pass


class Clone:
    def __init__(self, checkout: Path, scratch: Path, branch: str, github: GitHub) -> None:
        source = Git(checkout)
        top = Path(source("rev-parse", "--show-toplevel"))
        remote = source("remote", "get-url", "origin")
        self._remote = str(top / remote) if (top / remote).is_dir() else remote
        self._branch = f"refs/heads/{branch}"
        login = base64.b64encode(f"x-access-token:{github.token}".encode()).decode()
        settings = {
            f"http.{github.server}/.extraheader": f"AUTHORIZATION: basic {login}",
            "user.name": BOT,
            "user.email": f"41898282+{BOT}@users.noreply.github.com",
            "commit.gpgsign": "false",
        }
        environment = {"GIT_CONFIG_COUNT": str(len(settings)), "GIT_TERMINAL_PROMPT": "0"}
        for place, (key, value) in enumerate(settings.items()):
            environment |= {f"GIT_CONFIG_KEY_{place}": key, f"GIT_CONFIG_VALUE_{place}": value}
        source("clone", "--quiet", "--shared", "--no-checkout", str(top), str(scratch))
        self.git = Git(scratch, environment)
        self.top = scratch
        self.campaigns_folder = scratch / checkout.resolve().relative_to(top.resolve())
        self.memory = Memory()
        self._memory_commit, self._memory_saved = "", b""

    def catch_up(self) -> None:
        """Reads the default branch and the memory, and forgets whatever has not been pushed."""
        # A pattern may match nothing, as this one does before the first run.
        wanted = (f"+{self._branch}:refs/fetched/default", f"+{_MEMORY}*:refs/fetched/memory*")
        self.git("fetch", "--quiet", self._remote, *wanted)
        self._discard_changes("refs/fetched/default")
        commit = self.git("for-each-ref", "--format=%(objectname)", "refs/fetched/memory")
        self.memory = decoded(
            self.git.raw("cat-file", "blob", f"{commit}:{FILE}") if commit else None
        )
        self._memory_commit, self._memory_saved = commit, self.memory.encoded()

    def _discard_changes(self, commit: str) -> None:
        self.git("reset", "--quiet", "--hard", commit)
        self.git("clean", "--quiet", "-fdx")

    @property
    def head(self) -> str:
        return self.git("rev-parse", "HEAD")

    def prefix_of(self, campaign: Path) -> str:
        """`campaign-data/outer-rim/`, or nothing for a campaign at the top."""
        return f"{campaign.relative_to(self.top).as_posix()}/".removeprefix("./")

    def commit(self, folder: Folder, files: Files, message: str, merged: str = "") -> None:
        """With `merged` as a second parent, GitHub marks that commit's pull request as merged."""
        try:
            save(folder, files)
        except Exception:
            self._discard_changes("HEAD")
            raise
        self.git("add", "--force", "--", *(self.prefix_of(folder.path) + name for name in files))
        commit = self._commit_of(self.git("write-tree"), message, "HEAD", merged)
        self.git("update-ref", "HEAD", commit)

    def _commit_of(self, tree: str, message: str, *parents: str) -> str:
        options = [word for parent in parents if parent for word in ("-p", parent)]
        return self.git("commit-tree", tree, *options, "-m", message)

    def push(self, with_default_branch: bool = False) -> None:
        """The memory and the log move together or not at all, and never by force."""
        refs = [f"HEAD:{self._branch}"] if with_default_branch else []
        data, commit = self.memory.encoded(), self._memory_commit
        if data != self._memory_saved:
            blob = self.git.raw("hash-object", "-w", "--stdin", given=data).decode().strip()
            tree = self.git.raw("mktree", given=f"100644 blob {blob}\t{FILE}\n".encode())
            commit = self._commit_of(tree.decode().strip(), "Note what was seen and said", commit)
            refs.append(f"{commit}:{_MEMORY}")
        if refs:
            try:
                self.git("push", "--quiet", "--atomic", self._remote, *refs)
            except GitError as error:
                raise PushRefused(str(error)) from None
        self._memory_commit, self._memory_saved = commit, data

    def messages_if_clean(self, number: int, head: str, path: str) -> str | None:
        """The commit messages of a pull request, if none of its commits touched another file.

        A merge brings every commit into the history, with whatever was added and removed again.
        """
        try:
            self.git("fetch", "--quiet", self._remote, f"refs/pull/{number}/head")
            commits = f"HEAD..{self.git.commit_of(head)}"
        except GitError:
            return None
        parents = self.git("log", "--format=%P", commits).splitlines()
        touched = self.git("log", "--format=", "--name-only", "--no-renames", "-z", commits)
        size = int(self.git("rev-list", "--objects", "--disk-usage", commits))
        is_clean = (
            0 < len(parents) <= _MOST_COMMITS_MERGED
            and all(len(each.split()) == 1 for each in parents)
            and {name.strip() for name in touched.split("\0")} <= {path, ""}
            and size <= _MOST_BYTES_MERGED
        )
        return self.git("log", "--format=%B", commits) if is_clean else None
