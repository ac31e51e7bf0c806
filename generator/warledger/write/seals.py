"""Sealing orders with age, and opening them."""

import base64
import os
import secrets
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click
import pyrage

from warledger.kit.sealing import OUTSIDE_THE_SEAL, author, digest, envelope_of, padded
from warledger.load import syntax
from warledger.load.entries import Entry
from warledger.load.nodes import plain
from warledger.names import fold
from warledger.pipeline import ruleset_of
from warledger.problems import Refusal, Unreadable
from warledger.replay.history import titles
from warledger.replay.replay import Replay
from warledger.write.disk import private_folder, write_whole
from warledger.write.yamltext import dump

KEY_VARIABLE = "WARLEDGER_KEY"
Key = Any


def _key_folder() -> Path:
    return Path(click.get_app_dir("warledger"), "keys")


def new_key() -> tuple[str, Path]:
    """The public key, and the file that holds the secret one."""
    key = pyrage.x25519.Identity.generate()
    path = private_folder(_key_folder()) / f"{key.to_public()}.txt"
    write_whole(path, f"{key}\n".encode())
    path.chmod(0o600)
    return str(key.to_public()), path


def key_for(public_key: str) -> Key | None:
    """From the environment, which may hold several, or from this user's own keys."""
    own = _key_folder() / f"{public_key}.txt"
    lines = os.environ.get(KEY_VARIABLE, "").split()
    keys = _keys([*lines, *(own.read_text("ascii").split() if own.exists() else ())])
    return next((key for key in keys if str(key.to_public()) == public_key), None)


def key_of(run: Replay) -> Key | None:
    """The secret key of a campaign, if it has one and that is at hand."""
    public_key = run.campaign.config.get("public_key")
    return key_for(public_key) if public_key else None


def _keys(lines: Sequence[str]) -> Iterator[Key]:
    for line in lines:
        try:
            yield pyrage.x25519.Identity.from_str(line)
        except pyrage.IdentityError:
            continue


def seal(run: Replay, orders: Entry) -> tuple[dict[str, Any], str]:
    """The entry to file, and the text inside its seal."""
    data = plain(orders.data)
    envelope = {
        "campaign": str(run.campaign.name),
        "turn": orders["turn"],
        "author": author(orders),
        "salt": secrets.token_hex(16),
        "orders": {key: value for key, value in data.items() if key not in OUTSIDE_THE_SEAL},
    }
    text = unicodedata.normalize("NFC", dump(envelope))
    sealed = {"sha256": digest(text)}
    if public_key := run.campaign.config["public_key"]:
        recipient = pyrage.x25519.Recipient.from_str(public_key)
        sealed["age"] = base64.b64encode(pyrage.encrypt(padded(text), [recipient])).decode()
    return {key: data[key] for key in OUTSIDE_THE_SEAL if key in data} | {"sealed": sealed}, text


def opened(run: Replay, entry: Entry, key: Key) -> str | None:
    """The sealed text, only if it is this author's own for this campaign and turn.

    Anything else may be a rival's ciphertext, copied to have it revealed.
    """
    try:
        secret = base64.b64decode(entry["sealed"]["age"] or "")
        text = pyrage.decrypt(secret, [key]).decode().strip() + "\n"
        # What the advance will hold must read back as the very same text.
        envelope = envelope_of(entry, syntax.parse(dump([text]).encode(), entry.file)[0])
    except (ValueError, pyrage.DecryptError, Refusal, Unreadable):
        return None
    return text if fold(str(envelope.get("campaign"))) in map(fold, titles(run)) else None


def legal_orders(run: Replay, sealed: Entry, text: str | None) -> Entry | None:
    turns = ruleset_of(run).turns
    campaign: Any = run.campaign
    return turns.try_sealed(campaign, sealed, text).orders if turns and text else None
