"""Where the folders that ship with the engine are: inside a wheel, or beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_ROOT = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent.parent

RULESETS = _ROOT / "rulesets"
SCHEMAS = _ROOT / "schemas"
STARTERS = _ROOT / "starters"
TEMPLATES = _ROOT / "site-templates"
VENDOR = TEMPLATES / "assets" / "vendor"
"""What the forms run on. hatch_build.py fetches it when warledger is installed."""
SITE_MANIFEST = ".warledger-site"
"""The file that lists what `build` wrote, and so marks a folder as a built site."""
