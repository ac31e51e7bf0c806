"""Chooses the libraries for YAML, JSON and schemas. The compiled ones do not run in a browser."""

import sys

__all__ = [
    "SafeDumper",
    "SafeLoader",
    "from_json",
    "load_yaml",
    "schema_check",
    "to_json",
    "yaml_events",
]

if sys.platform == "emscripten":
    from yaml import SafeDumper, SafeLoader

    from warledger.libraries.portable import (
        from_json,
        load_yaml,
        schema_check,
        to_json,
        yaml_events,
    )
else:
    from yaml import CSafeDumper as SafeDumper
    from yaml import CSafeLoader as SafeLoader

    from warledger.libraries.compiled import (
        from_json,
        load_yaml,
        schema_check,
        to_json,
        yaml_events,
    )
