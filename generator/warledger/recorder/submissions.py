"""Open pull requests and issues, read as data."""

import hashlib
import re
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from warledger.load import limits
from warledger.load.photos import ENDINGS
from warledger.names import fold, listed
from warledger.problems import Mark, Problem, problem
from warledger.recorder.github import GitHub, is_ours

_FENCED = re.compile(r"^(`{3,}|~{3,}) *(?:ya?ml)? *\n(.*?)\n\1[`~]* *$", re.M | re.S | re.I)
_KIND = re.compile(r"^[{\"]*kind\"? *:", re.M | re.I)
_CAMPAIGN = re.compile(r"^# *campaign: *(.+?) *$", re.M | re.I)
_SAFE_NAME = re.compile(r"(log|images)(/\w[\w -]{0,60}){0,3}/\w[\w ,'()+.-]{0,100}")
_MOST_PHOTOS, _SHA = 24, 12


@dataclass
class Submission:
    number: int
    is_pull: bool
    author: str
    opened: datetime
    campaign: str | None = None
    """The prefix of its folder."""
    name: str = ""
    """The entry's file. An issue leaves the naming to the recorder."""
    text: bytes = b""
    photos: dict[str, str] = field(default_factory=dict)
    """The blob of each."""
    attachments: list[str] = field(default_factory=list)
    unchanged_since: datetime | None = None
    """Where GitHub can vouch for it."""
    by_hand: list[str] = field(default_factory=list)
    """Files that the recorder does not take."""
    faults: list[Problem] = field(default_factory=list)
    repeats: list[str] = field(default_factory=list)
    """Blobs that are in the log already. A branch still has the entries that it brought before."""
    blob: str = ""

    @property
    def reference(self) -> str:
        return f"#{self.number} {self.blob}".strip()

    @property
    def digest(self) -> str:
        rest = repr((self.campaign, self.name, self.photos, self.attachments, self.by_hand))
        return hashlib.sha256(self.text + rest.encode()).hexdigest()[:24]

    def refuse(self, message: str, hint: str, file: str = "") -> None:
        self.faults.append(problem("core.syntax", message, hint, Mark(file or "the submission")))


def open_submissions(
    github: GitHub,
    branch: str,
    campaigns: Sequence[str],
    taken: Container[str],
    guard: Callable[[int], AbstractContextManager[None]],
) -> list[Submission]:
    """Oldest first. What holds no entry, such as a bug report, is left out."""
    found: list[Submission] = []
    for pull in github.each("/pulls?state=open"):
        if pull["base"]["ref"] == branch and not pull.get("draft"):
            with guard(pull["number"]):
                found += _pull(github, pull, campaigns, taken)
    for issue in github.each("/issues?state=open"):
        if "pull_request" not in issue and not is_ours(issue):
            found += _issue(github, issue, campaigns)
    return sorted(found, key=lambda each: each.number)


def _begun(github: GitHub, item: Any, is_pull: bool) -> Submission:
    author = item["user"]["login"] if item["user"] else "ghost"
    begun = Submission(item["number"], is_pull, author, datetime.fromisoformat(item["created_at"]))
    begun.attachments = github.attachments_in(item.get("body") or "")[:_MOST_PHOTOS]
    return begun


def _issue(github: GitHub, issue: Any, campaigns: Sequence[str]) -> Iterator[Submission]:
    body = (issue.get("body") or "").replace("\r\n", "\n")
    blocks = [match[2] for match in _FENCED.finditer(body) if _KIND.search(match[2])]
    if not blocks:
        return
    submission = _begun(github, issue, is_pull=False)
    submission.text = f"{blocks[0]}\n".encode()
    names = {fold(prefix.rstrip("/").rpartition("/")[2]): prefix for prefix in campaigns}
    named = _CAMPAIGN.search(body)
    if len(campaigns) == 1 and not (named and campaigns[0]):
        submission.campaign = campaigns[0]
    elif named:
        submission.campaign = names.get(fold(named[1].rstrip("/").rpartition("/")[2]))
    if submission.campaign is None:
        hint = f"Start the entry with the line `# campaign: NAME`, naming {listed(names, 'or')}."
        submission.refuse("This does not say which campaign it is for", hint)
    if len(blocks) > 1:
        submission.refuse(f"This holds {len(blocks)} entries", "Open an issue for each.")
    yield submission


def _pull(
    github: GitHub, pull: Any, campaigns: Sequence[str], taken: Container[str]
) -> Iterator[Submission]:
    files = {f["filename"]: f["status"] for f in github.each(f"/pulls/{pull['number']}/files")}
    prefix = next((c for c in campaigns if any(n.startswith(f"{c}log/") for n in files)), None)
    if prefix is None:
        return
    submission = _begun(github, pull, is_pull=True)
    submission.campaign = prefix
    if (fork := pull["head"]["repo"]) and fork["pushed_at"] and not submission.attachments:
        submission.unchanged_since = max(
            submission.opened, datetime.fromisoformat(fork["pushed_at"])
        )
    # The list of files follows the branch. Contents come from the one commit named.
    tree = github.get(f"/git/trees/{pull['head']['sha']}?recursive=1")["tree"]
    blobs = {item["path"]: item for item in tree}
    for path, status in files.items():
        name, blob = path.removeprefix(prefix), blobs.get(path)
        if status != "added" or not path.startswith((f"{prefix}log/", f"{prefix}images/")):
            submission.by_hand.append(path)
        elif blob is None or blob["mode"] not in ("100644", "100755"):
            submission.refuse("This is a link, not a file", "Add the file itself.", name)
        elif blob["sha"][:_SHA] in taken:
            submission.repeats.append(blob["sha"][:_SHA])
        elif not _SAFE_NAME.fullmatch(name):
            submission.refuse(
                "This file's name cannot be used", "Use letters, digits and hyphens.", name
            )
        else:
            _take(github, submission, name, blob)
    if not (submission.name or submission.by_hand or submission.faults or submission.repeats):
        submission.refuse("This adds no entry", "Add one file to log/.")
    yield submission


def _take(github: GitHub, submission: Submission, name: str, blob: Any) -> None:
    is_photo = name.startswith("images/")
    limit = limits.PHOTO_BYTES if is_photo else limits.FILE_BYTES
    if blob.get("size", 0) > limit:
        submission.refuse(f"This file is larger than {limit / 1e6:g} MB", "Make it smaller.", name)
    elif is_photo and name.lower().endswith(ENDINGS) and len(submission.photos) < _MOST_PHOTOS:
        submission.photos[name] = blob["sha"]
    elif is_photo:
        hint = f"Add at most {_MOST_PHOTOS} JPEG, PNG or WebP pictures."
        submission.refuse("This cannot be taken as a photo", hint, name)
    elif submission.name:
        submission.refuse("This is a second entry", "Open a pull request for each.", name)
    else:
        submission.name, submission.text = name, github.blob(blob["sha"])
        submission.blob = blob["sha"][:_SHA]
