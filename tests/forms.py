"""A form of a built site, as a player on a phone fills it in."""

import re
from datetime import datetime, timedelta

from axe_playwright_python.sync_playwright import Axe

from support import state, warledger


def faults_of(page):
    found = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        options = {"resultTypes": ["violations"]} | (
            {"runOnly": ["color-contrast", "link-in-text-block"]} if scheme == "dark" else {}
        )
        violations = Axe().run(page, options=options).response["violations"]
        found += [(scheme, each["id"], each["nodes"][0]["html"][:200]) for each in violations]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append("it scrolls sideways")
    return found


class Form:
    """Controls are found by id, which is the path of their field.

    The site is served on loopback, so that the engine runs, unless `from_a_folder` is given.
    """

    def __init__(self, page, folder, kind, task="", from_a_folder=False, build=True):
        self.page, self.folder, self.taps = page, folder, 0
        self.site = folder.parent / "site"
        if build:
            self.build()
        home = self.site.as_uri() if from_a_folder else page.serve(self.site)
        page.goto(f"{home}/{kind if '.html' in kind else f'report-{kind}.html'}")
        if task:
            self.pick("task", task, exact=False)
            page.wait_for_function("text => page.task.text.includes(text)", arg=task)

    def build(self):
        warledger("build", self.folder, "--out", self.site)
        hours = len([*self.folder.glob("log/*")])
        self.page.clock.set_fixed_time(datetime(2026, 12, 1) + timedelta(hours=hours))

    def settle(self):
        """Waits for the engine's answers to the last edit."""
        self.page.locator("#form[aria-busy=false]").wait_for(state="attached", timeout=60_000)

    def at(self, path):
        self.settle()
        return self.page.locator(f'[id="{path}"]')

    def tap(self, *paths):
        for path in paths:
            self.at(path).tap()
            self.taps += 1

    def pick(self, path, value, exact=True):
        if self.at(f"{path}/{value}").count():
            self.tap(f"{path}/{value}")
            return
        select = self.at(f"{path}/list" if exact else path)
        labels = select.locator("option").all_inner_texts()
        wanted = rf"^{re.escape(value)}( +[(·]|$)" if exact else re.escape(value)
        select.select_option(
            index=next(n for n, text in enumerate(labels) if re.search(wanted, text))
        )
        self.taps += 2

    def type(self, path, text):
        self.at(path).fill(str(text))
        self.taps += 1

    def named(self, path, place, name):
        self.tap(f"{path}/add")
        self.type(f"{path}/{place}/name", name)
        return f"{path}/{place}"

    def roll(self, subject, purpose, *faces, number=0):
        """Enters a roll that the engine has asked for, and gives what the form says of it."""
        roll = f"roll/{subject}/{purpose}/{number}"
        for place, face in enumerate(faces):
            control = self.at(f"{roll}/die/{place}")
            if not control.count():
                control = self.at(f"{roll}/{face}")
                control.tap()
            elif control.evaluate("each => each.tagName") == "SELECT":
                control.select_option(face)
            else:
                control.fill(str(face))
        self.settle()
        return control.evaluate("each => each.closest('.roll').querySelector('output').innerText")

    def words(self, selector):
        self.settle()
        return "; ".join(self.page.locator(selector).all_inner_texts())

    @property
    def totals(self):
        return self.words(".total")

    @property
    def verdict(self):
        return self.words("#verdict")

    @property
    def can_be_sent(self):
        self.settle()
        return bool(self.page.get_by_role("link", name="Download", exact=True).count())

    @property
    def text(self):
        assert self.can_be_sent, self.words(".send")
        return self.at("file").text_content()

    def download(self, name="Download"):
        assert self.text
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name=name, exact=True).tap()
        path = self.folder.parent / "downloads" / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def file(self):
        """Downloads the entry, has it accepted, and gives the state with it."""
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 375
        warledger("accept", self.download(), "--campaign", self.folder)
        return state(self.folder)
