"""The organiser's page in real Chromium, through to the recorder and to `warledger accept`."""

from urllib.parse import parse_qs, urlsplit

import yaml

import turns
from forms import Form, faults_of
from support import FIGHT, crews, hiring, is_located, photo, run, state, warledger, write


class Organiser(Form):
    def __init__(self, page, folder, address="organiser.html"):
        super().__init__(page, folder, address)
        # GitHub is never opened.
        page.context.add_init_script(NO_NEW_TABS)
        page.evaluate(NO_NEW_TABS)

    def follow(self, name):
        """From the overview."""
        self.settle()
        if (back := self.page.get_by_role("link", name="Back to the organiser")).count():
            back.first.tap()
        self.page.get_by_role("link", name=name, exact=True).tap()
        self.page.locator("#form .totals button, #task").first.wait_for()

    def issue(self):
        """Taps the button, and gives the body of the issue that GitHub would show."""
        assert self.text
        link = self.page.get_by_role("link", name="Send as an issue")
        address = link.get_attribute("href")
        link.tap()
        return parse_qs(urlsplit(address).query)["body"][0]

    def is_accessible(self):
        self.settle()
        return faults_of(self.page) == []


NO_NEW_TABS = "addEventListener('click', (e) => e.target.target && e.preventDefault())"


def hosted(club, time, files=None):
    config = (club.own / "campaign.yaml").read_text("utf-8") + "repository: club/war\n"
    club.push({"campaign.yaml": config} | (files or {}))
    time.advance(days=40)
    club.record()
    return club.main()


def test_an_entry_is_corrected_and_made_void_from_its_own_page(phone, crew, time):
    form = Organiser(
        phone, folder := hosted(crew, time, {"log/fight.yaml": FIGHT}), "log-fight.html"
    )
    phone.get_by_role("link", name="Correct this entry").tap()
    form.type("/sides/ana/units/Moll/kills", 1)
    assert not form.can_be_sent
    form.type("/corrected", "Moll put down one.")
    form.roll("ana", "income", 6)
    phone.reload()
    assert "Credits: 75 → 85" in form.words(".effects")
    assert form.is_accessible()
    assert not form.at("share").count()
    assert "pull request" not in form.words(".send")
    body = form.issue()
    theirs, own, twice = (crew.github.open(each, body) for each in ("ana-gh", "olga", "olga"))
    crew.record()
    assert "Only an organiser" in crew.github.reply_to(theirs)
    assert [crew.is_accepted(each) for each in (own, twice)].count(True) == 1
    assert crew.state()["players"]["ana"]["credits"] == 85
    assert crew.entry("log/fight.yaml")["sides"]["ana"]["units"]["Moll"] == {"kills": 1}

    form.build()
    phone.goto(f"{phone.serve(form.site)}/log-fight.html")
    assert "Moll put down one." in phone.inner_text("main")
    phone.get_by_role("link", name="Void this entry").tap()
    form.type("/reason", "It was a friendly.")
    assert not form.words(".earlier")
    assert "Credits: 85 → " in form.words(".effects")
    number = crew.github.open("olga", form.issue())
    form.follow("Void an entry")
    assert "The first shift" not in form.words(".card")
    crew.record()
    assert crew.is_accepted(number)
    assert not state(crew.main())["battles"]
    assert not run(folder).errors


def test_later_entries_are_let_stand_before_the_correction_that_breaks_them(phone, tmp_path, time):
    time.advance(days=40)
    folder = crews(
        tmp_path / "war",
        {"log/hire.yaml": hiring("Ox"), "log/more.yaml": hiring("Yak", trade="Digger")},
    )
    warledger("record", folder)
    form = Organiser(phone, folder, "organiser.html#correction/fight")
    form.type("/corrected", "Ben won.")
    form.tap("/winner/ben")
    form.roll("ana", "income", 1)
    assert "1 later entry illegal" in form.words(".send")
    assert not form.can_be_sent
    form.tap("stands")
    form.type("/reason", "Ox has been painted.")
    form.file()
    phone.go_back()
    phone.get_by_text("Winner: ana → ben").wait_for()
    assert form.file()["players"]["ana"]["units"]["Yak"]
    assert "Ben won." in (folder / "log/fight.yaml").read_text("utf-8")


def test_a_campaign_is_set_up_and_each_form_follows_on_from_the_last(phone, fresh, time):
    time.advance(days=40)
    form = Organiser(phone, folder := fresh("gothic"))
    assert form.is_accessible()
    form.follow("The game")
    form.pick("/ruleset", "A War for Territory")
    form.file()
    form.follow("Players and organisers")
    form.type("/players/0/name", "Anabel")
    form.type("/players/0/github", "ana-gh")
    form.type("/another_organiser", "olga")
    assert form.is_accessible()
    form.file()
    form.follow("Add a player")
    form.type("/name", "Eve Ferris")
    form.file()
    form.follow("The game's settings")
    form.pick("/rules/add", "Place income")
    phone.locator(".part input").fill("7")
    form.file()

    form.follow("The map")
    assert "Not counted" not in form.words(".earlier")
    form.tap("map/layout/pins", "map/layout/hexes", "map/tool/paint", "map/terrain/water")
    phone.locator('[data-at="-1,0"]').tap()
    form.tap("map/tool/remove")
    phone.locator('[data-place="Highgarth"]').tap()
    form.tap("undo", "map/tool/border")
    for position in ("-1,0", "1,1"):
        phone.locator(f'[data-at="{position}"]').tap()
    form.tap("map/tool/edit")
    phone.locator('[data-at="1,1"]').tap()
    form.type("map/name", "Queensbridge")
    phone.locator('[data-at="-1,0"]').tap()
    form.pick("map/place/home", "eve")
    assert form.is_accessible()
    places = form.file()["territory"]
    [new] = (name for name, each in places.items() if each["holder"] == "eve")
    written = yaml.safe_load((folder / "map.yaml").read_bytes())["places"]
    assert written[new] == {
        "at": [-1, 0],
        "borders": ["Queensbridge"],
        "terrain": "water",
        "home": "eve",
    }
    config = yaml.safe_load((folder / "campaign.yaml").read_bytes())
    assert config["players"]["ana"] == {"name": "Anabel", "github": "ana-gh"}
    assert {"github": "olga"} in config["organisers"]
    assert config["rules"] == {"place_income": 7}


def test_a_roster_can_be_all_veterans(phone, fresh, time):
    time.advance(days=40)
    form = Organiser(phone, fresh("army"), "organiser.html#roster")
    unit = form.named("/veterans", 0, "Old Guard")
    form.pick(f"{unit}/add", "Xp")
    form.type(f"{unit}/xp", 7)
    assert form.file()["players"]["ana"]["units"]["Old Guard"]["xp"] == 7


def test_pins_go_on_a_picture_that_has_lost_its_location(phone, crew, time, tmp_path):
    form = Organiser(phone, hosted(crew, time), "organiser.html#setup/map")
    form.tap("map/layout/pins")
    picture = write(tmp_path, {"town.jpg": photo((400, 200), located=True)}) / "town.jpg"
    form.at("map/picture").set_input_files(picture)
    canvas = phone.locator(".pinned > svg")
    canvas.wait_for()
    phone.reload()
    form.settle()
    size = canvas.bounding_box()
    canvas.tap(position={"x": size["width"] * 0.25, "y": size["height"] * 0.6})
    form.type("map/name", "The Docks")
    assert form.is_accessible()
    clean = form.download("Save the picture").read_bytes()
    assert not is_located(clean)
    crew.github.uploads["/user-attachments/assets/a"] = (200, clean)
    attached = f"\n![a]({crew.github.url}/user-attachments/assets/a)"
    number = crew.github.open("olga", form.issue() + attached)
    crew.record()
    assert crew.is_accepted(number)
    assert crew.entry("map.yaml")["places"] == {"The Docks": {"at": [25, 60]}}


def test_a_stalled_turn_is_moved_on_and_the_campaign_is_ended(phone, club, time):
    club.builds_the_site = False
    turns.found(club.own)
    club.push()
    form = Organiser(phone, hosted(club, time))
    assert form.words("[data-wait]").count("stalled Waiting for 29 days") == 2
    form.follow("Amend the rules")
    form.type("/reason", "We will keep to time.")
    form.type("/deadline_days", 60)
    form.tap("/sealed_orders/no")
    assert form.is_accessible()
    bodies = [form.issue()]
    form.follow("Advance")
    assert "still owed" in form.words(".send")
    form.tap("/anyway/yes")
    bodies.append(form.issue())
    form.follow("Replace a player")
    form.type("/reason", "Ben has moved away.")
    form.tap("/do/0/hand_over/ben", "/do/add/end", "/do/1/winners/coalition")
    form.type("/do/0/to", "Dee")
    assert form.is_accessible()
    bodies.append(form.issue())
    phone.goto(f"{phone.serve(form.site)}/report-orders.html")
    assert form.words("#task option") == "Something else"
    numbers = [club.github.open("olga", body) for body in bodies]
    club.record()
    assert all(map(club.is_accepted, numbers))
    campaign = run(club.main()).replay.campaign
    assert (campaign.finished, campaign.players["ben"].title) == (True, "Dee")
    assert not campaign.config["sealed_orders"]
