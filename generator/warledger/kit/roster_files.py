"""Unpacks and parses the files of BattleScribe and New Recruit: .ros, .rosz and JSON."""

import io
import json
from typing import Any

from warledger.load import limits

MOST_BYTES = limits.ARMY_LIST_BYTES
MOST_DEPTH = 100
MOST_PARTS = 200_000
Node = dict[str, Any]
"""A part of a roster in the shape of New Recruit's JSON, which XML is put into as well."""


class Unusable(Exception):
    """Why, as the end of a sentence that starts with `This roster`."""


def roster_in(data: bytes) -> Node | None:
    if data.startswith(b"PK\3\4"):
        data = _unzipped(data)
    if len(data) > MOST_BYTES:
        raise Unusable(f"holds more than {MOST_BYTES // 1_000_000} MB")
    # Whatever the encoding, this finds the first character after any mark and spaces.
    first = data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1]
    return _from_xml(data) if first == b"<" else _from_json(data) if first == b"{" else None


def _unzipped(data: bytes) -> bytes:
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = [
                each for each in archive.infolist() if not each.filename.startswith("__MACOSX")
            ]
            rosters = [each for each in files if each.filename.lower().endswith((".ros", ".json"))]
            if len(rosters := rosters or files) != 1:
                raise Unusable("is an archive that does not hold exactly one .ros file")
            if sum(each.file_size for each in files) > MOST_BYTES:
                raise Unusable(f"unpacks to more than {MOST_BYTES // 1_000_000} MB")
            # Other methods are unpacked without regard to the size asked for.
            if rosters[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Unusable("is packed in a way that no list builder uses")
            with archive.open(rosters[0]) as file:
                return file.read(MOST_BYTES + 1)
    except Unusable:
        raise
    except Exception as error:  # zipfile has a dozen kinds of error for a damaged archive.
        raise Unusable("is a damaged or locked archive") from error


def _from_xml(data: bytes) -> Node | None:
    from xml.parsers import expat

    document: Node = {}
    stack, parts = [document], iter(range(MOST_PARTS))

    def start(tag: str, attributes: Node) -> None:
        if len(stack) > MOST_DEPTH:
            raise Unusable(f"is nested more than {MOST_DEPTH} deep")
        if next(parts, None) is None:
            raise Unusable(f"has more than {MOST_PARTS:,} parts")
        # Elements alternate: a <selection> holds <costs>, which is a list of <cost>.
        node: Node = attributes | {"$text": [], "$items": []}
        if len(stack) % 2 and len(stack) > 1:
            stack[-1]["$items"].append(node)
        else:
            stack[-1][tag.rpartition(":")[2]] = node["$items"] if len(stack) > 1 else node
        stack.append(node)

    def end(tag: str) -> None:
        node = stack.pop()
        node["$text"] = "".join(node["$text"])

    def refuse_dtd(*_: object) -> None:
        raise Unusable("declares a DTD or entities, which no list builder writes")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda text: stack[-1]["$text"].append(text)
    parser.StartDoctypeDeclHandler = refuse_dtd
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise Unusable(f"is not well-formed XML: {error}") from None
    if document.keys() & {"catalogue", "gameSystem"}:
        raise Unusable("is a game's data file, and holds no list")
    return document.get("roster")


def _from_json(data: bytes) -> Node | None:
    plain = data.replace(b"\0", b"")
    if b'"roster"' not in plain and b'"gameSystemId"' not in plain:
        return None
    if sum(map(plain.count, b"{[,")) > 10 * MOST_PARTS:
        raise Unusable(f"has more than {MOST_PARTS:,} parts")
    try:
        document = json.loads(data)
    except RecursionError:
        raise Unusable(f"is nested more than {MOST_DEPTH} deep") from None
    except ValueError as error:
        raise Unusable(f"is not valid JSON: {error}") from None
    roster = document.get("roster", document)
    return (
        roster if isinstance(roster, dict) and roster.keys() & {"forces", "gameSystemId"} else None
    )
