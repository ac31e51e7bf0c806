"""Where the folders that ship with the engine are: inside a wheel, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent.parent

RULESETS = _ROOT / "rulesets"
SCHEMAS = _ROOT / "schemas"
STARTERS = _ROOT / "starters"
TEMPLATES = _ROOT / "site-templates"
SITE_MANIFEST = ".warledger-site"
"""The file that lists what `build` wrote, and so marks a folder as a built site."""
