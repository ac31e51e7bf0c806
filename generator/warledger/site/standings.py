"""The pages that say who leads, and who won."""

from functools import partial

from warledger.kit.blocks import Html, Section
from warledger.site.context import SiteContext
from warledger.site.jobs import Files
from warledger.site.paging import paginate_sections, paging
from warledger.views import summary
from warledger.views.closing import closing
from warledger.views.standings import PAGE, standings


def standings_pages(site: SiteContext) -> Files:
    sections, stage = [_verdict(site), *standings(site.ledger)], summary.stage(site.ledger)
    for page in paginate_sections(PAGE.removesuffix(".html"), sections):
        parts = paging(page) | {"kicker": stage}
        yield page.address, partial(site.page, page.address, "Standings", page.items, **parts)


def closing_page(site: SiteContext) -> str:
    return site.page("closing.html", "The end", [_verdict(site), *closing(site.ledger)])


def _verdict(site: SiteContext) -> Section:
    return Section("", Html(site.macros.verdict(site.cells.show(summary.standing(site.ledger)))))
