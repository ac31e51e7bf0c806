"""The same X-Wing reports and photos, written as a campaign and as a site for Hugo."""

import shutil
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image

from benchmarks.game import WORDS
from warledger.write.yamltext import dump

_FIRST_DAY = date(1995, 1, 1)
_PILOTS = {
    f"member{number}": {f"Red {number}": "X-wing", f"Gold {number}": "Y-wing"}
    for number in range(1, 21)
}
_RESULTS = ("defeat", "draw", "minor-victory", "major-victory")
_ENEMIES = ("Academy Pilot", "Black Squadron Pilot")


class Reports:
    """The first `photos` of the reports have a photo each."""

    def __init__(self, folder: Path, count: int, photos: int) -> None:
        self.campaign, self.hugo_site = folder / "campaign", folder / "hugo-site"
        self.count, self.photos = count, photos

    def write(self) -> None:
        shutil.copytree(Path(__file__).parent / "hugo-site", self.hugo_site)
        for folder in ("log", "images"):
            (self.campaign / folder).mkdir(parents=True)
        (self.hugo_site / "content/reports").mkdir(parents=True)
        self._write_squadron()
        for number in range(self.count):
            self._write_report(number)
        for number in range(self.photos):
            _photo(number).save(self.campaign / f"images/table-{number}.jpg", quality=85)
        shutil.copytree(self.campaign / "images", self.hugo_site / "assets")

    def add_one_more(self) -> None:
        self._write_report(self.count)

    def remove_the_added_one(self) -> None:
        for path in self._paths(self.count):
            path.unlink()

    def _paths(self, number: int) -> tuple[Path, Path]:
        name = f"sortie-{number}"
        return self.campaign / f"log/{name}.yaml", self.hugo_site / f"content/reports/{name}.md"

    def _write_squadron(self) -> None:
        config = {
            "format": 1,
            "title": "A generated campaign",
            "ruleset": "xwing",
            "organisers": ["member1"],
            "players": {player: {"name": player.capitalize()} for player in _PILOTS},
            "squadron": {"name": "Picket Squadron", "faction": "rebel", "leader": "member1"},
            "missions": [{"name": f"Sortie {n}", "points": 150} for n in range(self.count + 1)],
        }
        (self.campaign / "campaign.yaml").write_text(dump(config), "utf-8")
        for player, ships in _PILOTS.items():
            roster = {"kind": "roster", "date": str(_FIRST_DAY), "player": player, "units": ships}
            (self.campaign / f"log/roster-{player}.yaml").write_text(dump(roster), "utf-8")

    def _write_report(self, number: int) -> None:
        random = Random(number)
        players = random.sample(list(_PILOTS), 3)
        report: dict[str, Any] = {
            "title": f"Sortie {number}",
            "date": str(_FIRST_DAY + timedelta(days=number + 1)),
            "result": random.choice(_RESULTS),
            "sides": {player: _side(player, random) for player in players},
        }
        if number < self.photos:
            report["photos"] = [f"table-{number}.jpg"]
        story = "\n\n".join(_paragraph(random) for _ in range(3))
        entry = {"kind": "battle", "mission": report["title"]} | report | {"story": story}
        lists = {"players": players, "pilots": [name for p in players for name in _PILOTS[p]]}
        for_warledger, for_hugo = self._paths(number)
        for_warledger.write_text(dump(entry), "utf-8")
        for_hugo.write_text(f"---\n{dump(report | lists)}---\n\n{story}\n", "utf-8")


def _side(player: str, random: Random) -> dict[str, Any]:
    units = {
        pilot: {"hull": random.randrange(1, 4), "kills": [random.choice(_ENEMIES)]}
        for pilot in _PILOTS[player]
    }
    return {"units": units}


def _paragraph(random: Random) -> str:
    *words, last = random.choices(WORDS, k=50)
    return f"{' '.join(words).capitalize()} *{last}*."


def _photo(seed: int) -> Image.Image:
    """Twelve megapixels of coloured grain, which make a JPEG as large as a phone's."""
    grain = Image.frombytes("RGB", (800, 600), Random(seed).randbytes(800 * 600 * 3))
    return grain.resize((4000, 3000))
