"""A club's repository, its members' forks, and the recorder's runs on it."""

import json
import shutil

import yaml

from stand_in import BOT, TOKEN, StandIn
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
        self.builds_the_site = True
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
        self.github.change(number, head=head)
        return number

    def issue(self, login, text, after=""):
        return self.github.open(login, fenced(text, after))

    def edit(self, number, text):
        self.github.change(number, body=fenced(text))

    def record(self, status=0, event=None):
        self.github.stamp()
        env = self.env
        if event:
            (self.folder / "event.json").write_text(json.dumps(event))
            env = env | {"GITHUB_EVENT_PATH": str(self.folder / "event.json")}
        out = ("--out", self.site) if self.builds_the_site else ()
        said = warledger("recorder", self.own / self.inside, *out, status=status, env=env)
        assert self.github.faults == []
        self.github.notice_merges()
        return said.output

    def confirm(self, number, login="ben-gh"):
        """Once the recorder has asked."""
        self.record()
        self.github.say(number, login, "/confirm")
        self.record()
        assert self.is_accepted(number), self.github.reply_to(number)

    def is_accepted(self, number):
        """What the recorder says must agree with the log."""
        said = any("## Accepted" in each for each in self.github.replies_to(number))
        assert said == (f"(#{number})" in git(self.origin, "log", "--format=%s", "main"))
        return said

    def is_merged(self, number):
        return any(each["event"] == "merged" for each in self.github.events[number])

    def notices(self):
        items = self.github.items.values()
        return [each for each in items if each["user"]["login"] == BOT and each["state"] == "open"]


def fenced(text, after=""):
    return f"Here it is.\n\n```yaml\n{text}```\n{after}".replace("\n", "\r\n")
