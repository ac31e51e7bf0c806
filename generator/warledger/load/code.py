"""Imports a ruleset's folder by its path, the same way for a bundled one and a club's own."""

import hashlib
import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType

from warledger.bundled import RULESETS

_PACKAGE = "warledger_rulesets"


def is_bundled(folder: Path) -> bool:
    return folder.parent == RULESETS


def fingerprint(folder: Path) -> str:
    """A hash of a ruleset's Python."""
    code = b"\0".join(path.read_bytes() for path in sorted(folder.rglob("*.py")))
    return hashlib.sha256(code).hexdigest()[:16]


def import_ruleset(folder: Path) -> ModuleType:
    """All are siblings in one package, so `from ..other import x` reaches a bundled one."""
    _import(_PACKAGE, RULESETS)
    if is_bundled(folder):
        return importlib.import_module(f"{_PACKAGE}.{folder.name}")
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return _import(f"{_PACKAGE}.own_{fingerprint(folder)}", folder)
    finally:
        sys.dont_write_bytecode = before


def _import(name: str, folder: Path) -> ModuleType:
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, folder / "__init__.py")
        assert spec and spec.loader
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
