"""The files beside the pages: styles, scripts, photos, the feed and the data."""

import json
from functools import partial
from typing import Any

from warledger.bundled import TEMPLATES
from warledger.site.context import SiteContext
from warledger.site.feed import feed
from warledger.site.jobs import Jobs, single
from warledger.site.photos import photos
from warledger.views import exports

ASSETS = TEMPLATES / "assets"


def extras(site: SiteContext) -> Jobs:
    ledger = site.ledger
    yield single("ledger.json", partial(exports.ledger_json, ledger))
    yield single("ledger.csv", partial(exports.ledger_csv, ledger))
    yield single("state.json", partial(exports.state_json, ledger))
    yield single("state.csv", partial(exports.state_csv, ledger))
    yield from site.stylesheet.jobs()
    yield single("feed.xml", partial(feed, site))
    for path in sorted([*ASSETS.glob("*.js"), *ASSETS.glob("*.svg")]):
        yield single(path.name, path.read_bytes)
    yield from photos(site.source, site.markdown.links)


def script_data(name: str, data: Any) -> str:
    """Data as a script, which unlike JSON can be loaded by a site opened from a folder."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"window.{name} = JSON.parse({json.dumps(text).replace('<', chr(92) + 'u003c')});\n"
