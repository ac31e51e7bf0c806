"""The page of the map as it is now, and a page for each earlier moment."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from warledger.kit.blocks import Buttons, Link, Page, Section, Steps
from warledger.replay.campaign import Campaign


def map_forms(campaign: Campaign) -> list[Buttons]:
    """Returns the buttons that lead from a map to the forms, or none once the campaign is over."""
    links = [Link("Give orders", "report-orders"), Link("Report a battle", "report-battle")]
    return [] if campaign.finished else [Buttons(links)]


def map_pages(
    title: str, now: Callable[[], Iterable[Section]], past: Mapping[str, Page], name: str = "map"
) -> Iterator[Page]:
    """Yields the page `name`, which is in the menu, and the pages of past maps, joined by a slider.

    `now` gives the sections of today's page. `past` has the earlier pages, oldest first, each under
    its label on the slider, such as `Turn 3`.
    """
    pages = {**past, "Now": Page(name, title, now, menu=name.capitalize())}
    links = [Link(label, page.name) for label, page in pages.items()]

    def with_slider(page: Page, position: int) -> Iterator[Section]:
        if past:
            yield Section("", Steps(links, position))
        yield from page.sections()

    for position, page in enumerate(pages.values()):
        yield page._replace(sections=partial(with_slider, page, position))
