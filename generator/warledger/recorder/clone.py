"""A scratch copy of the default branch, so that a run leaves nothing behind however it ends."""

import base64
from collections.abc import Iterator
from pathlib import Path

from warledger import pipeline
from warledger.load.files import Folder
from warledger.recorder.github import BOT, GitHub
from warledger.review.git import Git, GitError
from warledger.write.disk import Files, save

_COMMITS_SEARCHED = 50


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

    def catch_up(self) -> None:
        self.git("fetch", "--quiet", self._remote, self._branch)
        self.git("reset", "--quiet", "--hard", "FETCH_HEAD")
        self.git("clean", "--quiet", "-fdx")

    def prefix_of(self, campaign: Path) -> str:
        """`campaign-data/outer-rim/`, or nothing for a campaign at the top."""
        return f"{campaign.relative_to(self.top).as_posix()}/".removeprefix("./")

    def publish(self, folder: Folder, files: Files, message: str) -> None:
        """One commit, pushed without force."""
        try:
            save(folder, files)
        except Exception:
            self.git("reset", "--quiet", "--hard")
            self.git("clean", "--quiet", "-fdx")
            raise
        self.git("add", "--force", "--", *(self.prefix_of(folder.path) + name for name in files))
        self.git("commit", "--quiet", "--no-verify", "--message", message)
        try:
            self.git("push", "--quiet", self._remote, f"HEAD:{self._branch}")
        except GitError as error:
            raise PushRefused(str(error)) from None

    def earlier_versions(self, campaign: Path) -> Iterator[pipeline.Result]:
        git = Git(campaign)
        log = git("log", "--first-parent", "--format=%H", f"-{_COMMITS_SEARCHED}", "--", ".")
        for commit in log.split()[1:]:
            yield pipeline.run(Folder(campaign, git.as_of(commit)))
