"""The entry and the pictures among the files of a pull request, read as data."""

import re
from collections.abc import Container, Sequence
from itertools import islice
from typing import Any

from warledger.load import limits
from warledger.load.file_names import PICTURE_ENDINGS
from warledger.names import listed
from warledger.recorder.github import GitHub, login_of
from warledger.recorder.issues import looks_like_an_entry
from warledger.recorder.submissions import Content, Picture

_SAFE_NAME = re.compile(r"log(/\w[\w -]{0,60}){0,3}/\w[\w ,'()+.-]{0,100}")
_ENDINGS = (*PICTURE_ENDINGS, ".svg", ".mp4", ".mov")
_PICTURE = re.compile(f"({'|'.join(map(re.escape, _ENDINGS))})$", re.IGNORECASE)
_MOST_FILES, _SHORT_ID = 300, 12


def read_pull(
    github: GitHub, pull: Any, campaigns: Sequence[str], known: Container[str]
) -> Content | None:
    """`known` has the blobs of entries sent before, which a branch that is used again still has."""
    listing = islice(github.each(f"/pulls/{pull['number']}/files"), _MOST_FILES)
    files = {each["filename"]: each for each in listing}
    prefix = next((c for c in campaigns if any(n.startswith(f"{c}log/") for n in files)), None)
    if prefix is None:
        return _misplaced_entry(github, [*files.values()], campaigns)
    # The list of files follows the branch. Contents come from the one commit named.
    tree = github.get(f"/git/trees/{pull['head']['sha']}?recursive=1")["tree"]
    blobs = {item["path"]: item for item in tree}
    content, entries = Content(prefix), {}
    for path, file in files.items():
        name, blob = path.removeprefix(prefix), blobs.get(path)
        is_picture = _PICTURE.search(path) or path.startswith(f"{prefix}images/")
        if is_picture and blob and file["status"] in ("added", "modified"):
            content.pictures.append(Picture(blob["sha"], login_of(pull), name))
        elif file["status"] != "added" or not path.startswith(f"{prefix}log/"):
            content.other_files.append(path)
        elif blob is None or blob["mode"] not in ("100644", "100755"):
            content.refuse("This is a link, not a file", "Add the file itself.", name)
        else:
            entries[name] = blob
    new = [name for name in entries if entries[name]["sha"][:_SHORT_ID] not in known]
    for name in new or [*entries][-1:]:
        _read_entry(github, content, name, entries[name])
    if not (content.name or content.other_files or content.faults):
        content.refuse("This adds no entry", "Add one file to log/.")
    return content


def _read_entry(github: GitHub, content: Content, name: str, blob: Any) -> None:
    if not _SAFE_NAME.fullmatch(name):
        content.refuse("This file's name cannot be used", "Use letters, digits and hyphens.", name)
    elif blob.get("size", 0) > limits.FILE_BYTES:
        message = f"This file is larger than {limits.FILE_BYTES / 1e6:g} MB"
        content.refuse(message, "Make it smaller.", name)
    elif content.name:
        content.refuse("This is a second entry", "Open a pull request for each.", name)
    else:
        content.name, content.text = name, github.blob(blob["sha"])
        content.blob = blob["sha"][:_SHORT_ID]


def _misplaced_entry(github: GitHub, files: list[Any], campaigns: Sequence[str]) -> Content | None:
    """Any other pull request is none of the recorder's business."""
    texts = [each for each in files if not _PICTURE.search(each["filename"])]
    if len(texts) != 1 or texts[0]["status"] == "removed":
        return None
    path, content = texts[0]["filename"], Content()
    is_candidate = texts[0]["status"] == "added" or "/examples/" in f"/{path}"
    content.text = github.blob(texts[0]["sha"]) if is_candidate else b""
    if looks_like_an_entry(content.text.decode(errors="replace")):
        places = listed((f"{prefix}log/" for prefix in campaigns), "or")
        hint = f"Put it in {places}, or paste it into a new issue."
        content.refuse("This entry is not in a campaign's log, so it would not count", hint, path)
        return content
    return None
