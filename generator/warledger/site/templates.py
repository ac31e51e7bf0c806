"""Puts a page's parts into its template. Templates are given text and markup, and nothing live."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from types import SimpleNamespace
from typing import Any, NamedTuple

from jinja2 import (
    ChoiceLoader,
    DictLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateError,
)
from markupsafe import Markup

from warledger.bundled import TEMPLATES
from warledger.problems import Mark, Unreadable, problem

Content = str | bytes | Iterator[bytes]
"""A large file comes in pieces, so that it is never in memory whole."""
Render = Callable[[], Content]
Files = Iterator[tuple[str, Render]]
"""File names, each with what makes its content when it is asked for."""
Jobs = Iterator[tuple[str, Callable[[], Files]]]
"""Files that are made together, under the name of the first."""


def pieces(content: Content) -> Iterable[bytes]:
    if isinstance(content, str):
        return [content.encode()]
    return [content] if isinstance(content, bytes) else content


def single(name: str, render: Render) -> tuple[str, Callable[[], Files]]:
    return name, partial(iter, [(name, render)])


class MenuItem(NamedTuple):
    text: str
    address: str


class Templates:
    def __init__(self, overrides: dict[str, str], site: dict[str, Any]) -> None:
        built_in = FileSystemLoader(TEMPLATES)
        loader = ChoiceLoader(
            [DictLoader(overrides), built_in, PrefixLoader({"default": built_in})]
        )
        kind = Environment
        if overrides:
            from jinja2.sandbox import ImmutableSandboxedEnvironment

            kind = ImmutableSandboxedEnvironment
        self._overrides = overrides
        self._templates = kind(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        # `lipsum` would make a build differ from run to run.
        safe_range = self._templates.globals["range"]
        self._templates.globals = {"site": SimpleNamespace(**site), "range": safe_range}
        self._template = cache(self._templates.get_template)
        self._menu_pages = {to for _, to in site.get("menu", ())}
        self._part = cache(self._fixed_part)

    def _fixed_part(self, template: str, address: str = "") -> Markup:
        return Markup(self._template(template).render(address=address))

    def render(self, template: str, address: str, title: str, **parts: Any) -> str:
        page = {**_BLANK, "address": address, "title": title, **parts}
        try:
            if self._menu_pages:
                page["menu"] = self._part("menu.html", address * (address in self._menu_pages))
                page["footer"] = self._part("footer.html")
            return self._template(template).render(page)
        except Exception as error:
            if not self._overrides:
                raise
            raise Unreadable(self._explained(error)) from error

    def _explained(self, error: Exception) -> Any:
        name = getattr(error, "name", None)
        name = name if name in self._overrides else next(iter(self._overrides))
        at = Mark(f"templates/{name}", getattr(error, "lineno", 1) - 1)
        why = error.message if isinstance(error, TemplateError) else error
        hint = "Compare it with the built-in template. A template can use only what it is given."
        return problem("core.syntax", f"This template cannot be used: {why}", hint, at)


_BLANK = {
    "kicker": "",
    "subtitle": "",
    "description": "",
    "picture": "",
    "sections": "",
    "earlier": None,
    "later": None,
    "colour": "",
}
