"""Loads the templates and macros, a club's own first. They are given plain values and markup."""

import traceback
from collections.abc import Callable
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import jinja2
from jinja2 import (
    BaseLoader,
    BytecodeCache,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    FunctionLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateError,
)
from jinja2.bccache import Bucket
from jinja2.runtime import Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from warledger.bundled import TEMPLATES
from warledger.load import cache
from warledger.names import listed
from warledger.problems import Mark, Unreadable, bad_file

T = TypeVar("T")
_BUILT_IN_MACROS = ("macros/cells.html", "macros/blocks.html", "macros/lists.html")
OWN_MACROS = "macros.html"
_OFTEN_REPEATED = ("link", "small", "tag")
"""The macros that many pages call with the same text."""
_OPTIONS: dict[str, Any] = {"autoescape": True, "trim_blocks": True, "lstrip_blocks": True}
_DEFAULTS = {
    "kicker": "",
    "subtitle": "",
    "description": "",
    "picture": "",
    "sections": "",
    "earlier": None,
    "later": None,
    "colour": "",
}


class MenuItem(NamedTuple):
    text: str
    address: str


class Macros:
    """Every macro by name, as in `macros.link(text, to)`."""

    def __init__(self, by_name: dict[str, Callable[..., Markup]]) -> None:
        for name, macro in by_name.items():
            setattr(self, name, macro)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Callable[..., Markup]: ...


def keeping_recent(make: Callable[..., Markup]) -> Callable[..., Markup]:
    """Caches its latest results. Types count, since Markup is equal to the same plain text."""
    return lru_cache(maxsize=1024, typed=True)(make)


class _CompiledTemplates(BytecodeCache):
    """Keeps the built-in templates compiled. Jinja compiles one again if its text has changed."""

    def load_bytecode(self, bucket: Bucket) -> None:
        if compiled := cache.read(self._key(bucket)):
            bucket.bytecode_from_string(compiled)

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.write(self._key(bucket), bucket.bytecode_to_string())

    def _key(self, bucket: Bucket) -> str:
        return f"template {bucket.key} by Jinja {jinja2.__version__} with {_OPTIONS}"


class Templates:
    def __init__(self, overrides: dict[str, str], site: dict[str, Any]) -> None:
        """`overrides` are the texts of a club's templates/ folder, by name."""
        self._overrides = overrides
        built_in = FileSystemLoader(TEMPLATES)
        loaders: list[BaseLoader] = [FunctionLoader(self._own_source), built_in]
        kind = ImmutableSandboxedEnvironment if overrides else Environment
        self._environment = kind(
            loader=ChoiceLoader([*loaders, PrefixLoader({"default": built_in})]),
            undefined=StrictUndefined,
            auto_reload=False,
            # The sandbox compiles templates differently.
            bytecode_cache=None if overrides else _CompiledTemplates(),
            **_OPTIONS,
        )
        # Of Jinja's own globals, `lipsum` would make a build differ from run to run.
        safe_range = self._environment.globals["range"]
        self._environment.globals = {"site": SimpleNamespace(**site), "range": safe_range}
        self._menu_pages = {to for _, to in site.get("menu", ())}
        self._shared_part = lru_cache(self.part)

    def _own_source(self, name: str) -> tuple[str, str, None] | None:
        text = self._overrides.get(name)
        return None if text is None else (text, f"templates/{name}", None)

    def macros(self) -> Macros:
        """A club's files need hold only the macros that it changes, and can call the others."""
        built_in: dict[str, Any] = {}
        for file in _BUILT_IN_MACROS:
            built_in |= self._macros_in(f"default/{file}")
        found = dict(built_in)
        for file in (each for each in (*_BUILT_IN_MACROS, OWN_MACROS) if each in self._overrides):
            self._environment.globals.update(built_in)
            for name, macro in self._explaining(self._macros_in, file).items():
                if name not in found:
                    hint = (
                        f"Its macros are {listed(sorted(found))}. Start a helper's name with `_`."
                    )
                    at = Mark(f"templates/{file}")
                    raise bad_file(f"The site has no macro called `{name}`", hint, at)
                found[name] = partial(self._explaining, macro)
        return Macros(found | {name: keeping_recent(found[name]) for name in _OFTEN_REPEATED})

    def _macros_in(self, file: str) -> dict[str, Macro]:
        exported = vars(self._environment.get_template(file).module)
        return {name: each for name, each in exported.items() if isinstance(each, Macro)}

    def page(self, template: str, address: str, title: str, **parts: Any) -> str:
        values = {**_DEFAULTS, "address": address, "title": title, **parts}
        if self._menu_pages:
            # `history.2.html` and `map-turn-3.html` are parts of the pages that they begin with.
            whole = (address, f"{address.split('.')[0]}.html", f"{address.split('-')[0]}.html")
            current = next((each for each in whole if each in self._menu_pages), "")
            values["menu"] = self._shared_part("menu.html", address=current)
            values["footer"] = self._shared_part("footer.html", address="")
        return self._explaining(self._render, template, values)

    def part(self, template: str, **values: Any) -> Markup:
        return Markup(self._explaining(self._render, template, values))

    def _render(self, template: str, values: dict[str, Any]) -> str:
        return self._environment.get_template(template).render(values)

    def _explaining(self, call: Callable[..., T], *values: Any, **named: Any) -> T:
        """Calls it, and reports a failure in a club's template as a problem in that file."""
        try:
            return call(*values, **named)
        except Exception as error:
            if not self._overrides:
                raise
            raise self._problem(error) from error

    def _problem(self, error: Exception) -> Unreadable:
        # A macro that takes the wrong arguments fails before any of its lines has run.
        likeliest = min(self._overrides, key=lambda name: (not name.startswith("macros"), name))
        at = Mark(f"templates/{likeliest}")
        for frame, line in traceback.walk_tb(error.__traceback__):
            if (file := frame.f_code.co_filename).startswith("templates/"):
                # Jinja corrects the lines of a page's traceback, but not those of a macro's.
                template = frame.f_globals.get("__jinja_template__")
                at = Mark(file, (template.get_corresponding_lineno(line) if template else line) - 1)
        why = error.message if isinstance(error, TemplateError) else error
        hint = "Compare it with the built-in template. A template can use only what it is given."
        return bad_file(f"This template cannot be used: {why}", hint, at)
