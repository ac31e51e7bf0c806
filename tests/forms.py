"""A form of a built site, as a player on a phone fills it in."""

import re
from datetime import datetime, timedelta

from support import state, warledger


class Form:
    """Controls are found by id, which is the path of their field."""

    def __init__(self, page, folder, kind, task=""):
        self.page, self.folder, self.taps = page, folder, 0
        site = folder.parent / "site"
        warledger("build", folder, "--out", site)
        page.clock.set_fixed_time(
            datetime(2026, 12, 1) + timedelta(hours=len([*folder.glob("log/*")]))
        )
        page.goto((site / f"report-{kind}.html").as_uri())
        if task:
            self.pick("task", task, exact=False)
            page.wait_for_function("text => page.task.text.includes(text)", arg=task)

    def at(self, path):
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

    @property
    def totals(self):
        return self.page.locator(".totals").inner_text().replace("\n", "; ")

    @property
    def text(self):
        self.page.locator(".send:not([inert])").wait_for()
        return self.at("file").text_content()

    def file(self, roll=False):
        """Downloads the entry into the log, and gives the state with it."""
        assert self.text and not self.page.locator(".send .notice").count(), self.text
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 375
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name="Download", exact=True).tap()
        path = self.folder / "log" / download.value.suggested_filename
        download.value.save_as(path)
        if roll:
            warledger("roll", path)
        warledger("check", self.folder)
        return state(self.folder)
