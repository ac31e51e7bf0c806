"""A club's repository, its members' forks, and the recorder's runs on it."""

import shutil

import yaml

from stand_in import TOKEN, StandIn
from support import CREWS, commit, crews, git, state, warledger, write

LOGINS = CREWS.replace("Ana}", "Ana, github: Ana-GH}").replace("Ben}", "Ben, github: ben-gh}")
LOGINS = LOGINS.replace("[ana]", "[{github: olga}]") + "  cal: {name: Cal, github: cal-gh}\n"


class Club:
    def __init__(self, folder, time):
        self.folder, self.origin, self.own = folder, folder / "origin.git", folder / "own"
        git(folder, "init", "--bare", "--initial-branch=main", self.origin)
        git(folder, "clone", self.origin, self.own)
        git(self.own, "symbolic-ref", "HEAD", "refs/heads/main")
        self.github, self.site, self.inside = StandIn(self.origin, time), folder / "site", "."
        self.env = {
            "GITHUB_TOKEN": TOKEN,
            "GITHUB_REPOSITORY": "club/war",
            "GITHUB_API_URL": self.github.url,
            "GITHUB_SERVER_URL": self.github.url,
            "GITHUB_OUTPUT": str(folder / "output"),
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
        }

    def found(self, files=None, inside="."):
        """A campaign of the starter ruleset with two rosters."""
        own = crews(
            self.own / inside, {"campaign.yaml": LOGINS, "log/fight.yaml": None} | (files or {})
        )
        warledger("record", own)
        self.push()
        return self

    def push(self, files=None):
        """An organiser's change, made by hand on top of whatever the recorder has done."""
        if files:
            write(self.main(), files)
        commit(self.own)
        git(self.own, "push", "origin", "main")

    def main(self):
        git(self.own, "pull", "--ff-only", "origin", "main")
        return self.own

    def state(self, inside="."):
        return state(self.main() / inside)

    def entry(self, name):
        return yaml.safe_load((self.main() / name).read_bytes())

    def head(self):
        return git(self.origin, "rev-parse", "main")

    def pull_request(self, login, files, body=None, number=None, prepare=lambda fork: None):
        """With `number`, the branch of that pull request is replaced."""
        fork = self.folder / "fork"
        shutil.rmtree(fork, ignore_errors=True)
        git(self.folder, "clone", self.origin, fork)
        prepare(write(fork, files))
        commit(fork)
        number = number or self.github.open(login, body, base={"ref": "main"})
        git(fork, "push", "--force", "origin", f"HEAD:refs/pull/{number}/head")
        head = {"sha": git(fork, "rev-parse", "HEAD"), "repo": {"pushed_at": self.github.stamp()}}
        self.github.items[number]["head"] = head
        return number

    def issue(self, login, text, after=""):
        return self.github.open(
            login, f"Here it is.\n\n```yaml\n{text}```\n{after}".replace("\n", "\r\n")
        )

    def record(self, status=0):
        self.github.stamp()
        said = warledger(
            "recorder", self.own / self.inside, "--out", self.site, status=status, env=self.env
        )
        assert self.github.faults == []
        return said.output

    def is_accepted(self, number):
        reply, is_closed = (
            self.github.reply_to(number),
            self.github.items[number]["state"] == "closed",
        )
        assert ("## Accepted" in reply) == is_closed
        return is_closed

    def notices(self):
        return [
            each
            for each in self.github.items.values()
            if "title" in each and each["state"] == "open"
        ]
