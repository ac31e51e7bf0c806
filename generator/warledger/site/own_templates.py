"""Slips in a club's own templates that stop no build, but leave a page as it was."""

from collections.abc import Iterator

from jinja2 import Environment, TemplateSyntaxError, nodes

from warledger.bundled import TEMPLATES
from warledger.names import suggest
from warledger.problems import Mark, Problem, problem
from warledger.site.context import SiteContext
from warledger.site.templates import OWN_MACROS


def template_warnings(site: SiteContext) -> Iterator[Problem]:
    own = site.own_templates
    for name in own:
        at = Mark(f"templates/{name}")
        is_included = any(name in text for other, text in own.items() if other != name)
        if name.endswith(".css") and name != "style.css" and not is_included:
            yield _warning("No page uses this stylesheet", "Put its rules in style.css.", at)
        elif not name.endswith(".html"):
            continue
        elif name == OWN_MACROS or (TEMPLATES / name).is_file() or is_included:
            yield from _unknown_blocks(name, own)
        else:
            hint = f"Name it after the template that it replaces. Macros go in {OWN_MACROS}."
            yield _warning("No page uses this template", hint, at)


def _unknown_blocks(name: str, own: dict[str, str]) -> Iterator[Problem]:
    """Jinja passes over a block that the extended template does not have."""
    tree = _parsed(own[name])
    if not tree.find(nodes.Extends):
        return
    others = [text for other, text in own.items() if other != name and other.endswith(".html")]
    others += (path.read_text("utf-8") for path in TEMPLATES.glob("*.html"))
    known = {block.name for text in others for block in _parsed(text).find_all(nodes.Block)}
    for block in (each for each in tree.body if isinstance(each, nodes.Block)):
        if block.name not in known:
            at, hint = (
                Mark(f"templates/{name}", block.lineno - 1),
                suggest(block.name, sorted(known)),
            )
            yield _warning(f"No page has a block called `{block.name}`", hint, at)


def _parsed(text: str) -> nodes.Template:
    try:
        return Environment(autoescape=True).parse(text)
    except TemplateSyntaxError:  # Making the pages reports it.
        return nodes.Template([])


def _warning(message: str, hint: str, at: Mark) -> Problem:
    return problem("core.syntax", message, hint, at, "warning")
