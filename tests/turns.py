"""A campaign in turns, with sealed orders."""

from support import run, state, warledger, write
from warledger.intake.accepting import entry_in
from warledger.write import seals
from warledger.write.yamltext import dump

BATTLE = """\
kind: battle
date: 2026-11-02
turn: 1
zone: 3
sides: {coalition: {vp: 90}, alliance: {vp: 10}}
"""


def orders(side, zone, turn=1):
    flotilla = {"coalition": "First", "alliance": "Claws"}[side]
    do = [{"deploy": flotilla, "to": zone}]
    return {
        "kind": "orders",
        "date": "2026-11-02",
        "turn": turn,
        "side": side,
        "do": do,
        "story": "Ambuscade",
    }


def found(folder, key=True, more=""):
    warledger(
        "init",
        folder,
        "--ruleset",
        "sfb",
        "--campaign-only",
        "--organiser",
        "olga",
        "--title",
        "Gap",
    )
    config = (folder / "campaign.yaml").read_text("utf-8").replace("deadline_days:", more)
    for name in ("Ana", "Ben"):
        config = config.replace(f"name: {name}", f"name: {name}\n    github: {name.lower()}-gh")
    write(folder, {"campaign.yaml": config})
    for example in sorted(folder.glob("examples/*")):
        warledger("accept", example)
    if key:
        warledger("keygen", folder)
    return folder


def sealed(folder, plain):
    """Without the check that the command makes first."""
    replay = run(folder).replay
    return dump(seals.seal(replay, entry_in(replay, "x", dump(plain).encode()))[0])


def seal(folder, name, plain, status=0):
    return warledger(
        "seal", write(folder, {f"log/{name}.yaml": plain}) / f"log/{name}.yaml", status=status
    )


def zones(folder, side):
    return {name: each["zone"] for name, each in state(folder)["sides"][side]["flotillas"].items()}
