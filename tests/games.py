"""Small games in YAML, played in memory."""

from datetime import date, timedelta
from pathlib import Path
from textwrap import dedent, indent

from warledger import pipeline
from warledger.load.files import Folder
from warledger.replay.records import state_of

BAND = """\
band:
  text: A band.
  counters: {player.gold: 0, unit.xp: 0, unit.hero: flag, unit.scars: list of words, unit.move: 4}
  forces: {budget: 100, paid_from: player.gold, groups: true, gear: true, slots: {hand: 2}}
"""
CARDS = """\
Chief: {kind: unit, points: 30, hero: true, move: 5, most: 1, gear: [Knife]}
Grunt: {kind: unit, points: 10}
Knife: {kind: gear, points: 1}
Axe: {kind: gear, points: 5, slot: hand}
"""
ROSTERS = (
    "kind: roster, player: ana, units: {Ada: Chief, Mob: {type: Grunt, count: 3}}",
    "kind: roster, player: ben, units: {Bo: Chief}",
)
FIGHT = "kind: battle, winner: ana, sides: {ana: {units: [Ada]}, ben: {units: [Bo]}}"
DUEL = "kind: battle, winner: ana, sides: [ana, ben]"


def files_of(
    rules, *entries, head="", campaign="", cards=None, places=None, players="ana: {}, ben: {}"
):
    """Each entry is the inside of a flow mapping. They are a day apart, unless one has a date."""
    book = f"id: game\ntitle: A game\n{head}\nrules:\n{indent(dedent(rules), '  ')}"
    config = (
        f"format: 1\ntitle: A test\nruleset: ./rules\nplayers: {{{players}}}\n{dedent(campaign)}"
    )
    files = {"campaign.yaml": config, "rules/rulebook.yaml": book}
    files |= {"rules/catalog.yaml": cards} if cards else {}
    files |= {"map.yaml": f"places: {{{places}}}"} if places else {}
    for number, entry in enumerate(entries):
        day = "" if "date:" in entry else f"date: {date(2026, 1, 1) + timedelta(number)}, "
        files[f"log/{number:02}.yaml"] = f"{{{day}{entry}}}"
    return files


class Played:
    def __init__(self, folder, files):
        for name, text in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text, "utf-8")
        self.folder, self.result = folder, pipeline.run(Folder(folder))

    @property
    def said(self):
        return [f"{each.message} | {each.hint}" for each in self.result.errors]

    @property
    def state(self):
        assert not self.said, self.said
        return state_of(self.result.replay.campaign)

    def player(self, name="ana"):
        return self.state["players"][name]

    def unit(self, name="Ada", player="ana"):
        return self.player(player)["units"][name]

    @property
    def choices(self):
        run = self.result.replay
        found = run.procedure.choices(run.campaign).items()
        return {k: v if isinstance(v, int) else {c.value: c.price for c in v} for k, v in found}

    @property
    def tasks(self):
        run = self.result.replay
        return list(run.procedure.agenda(run.campaign))
