"""Imports a ruleset's folder by its path, the same way for a bundled one and a club's own."""

import hashlib
import importlib
import importlib.util
import sys
from importlib.machinery import ModuleSpec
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


def import_ruleset(folder: Path, module: str = "") -> ModuleType:
    """Imports a ruleset's package, or one module of it.

    All are siblings in one package, so `from ..other import x` reaches a bundled one.
    """
    _import(_PACKAGE, RULESETS)
    name = f"{_PACKAGE}.{folder.name if is_bundled(folder) else 'own_' + fingerprint(folder)}"
    before = sys.dont_write_bytecode
    sys.dont_write_bytecode = before or not is_bundled(folder)
    try:
        package = _import(name, folder)
        return importlib.import_module(f"{name}.{module}") if module else package
    finally:
        sys.dont_write_bytecode = before


def has_python(folder: Path) -> bool:
    return any(folder.glob("*.py"))


def _import(name: str, folder: Path) -> ModuleType:
    if name not in sys.modules:
        spec: ModuleSpec | None = ModuleSpec(name, None, is_package=True)
        if (folder / "__init__.py").exists():
            spec = importlib.util.spec_from_file_location(name, folder / "__init__.py")
        assert spec
        spec.submodule_search_locations = [str(folder)]
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            if (folder / "__init__.py").exists() and spec.loader:
                spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
