"""A `TypeVar` that takes `default=`, which Python has only from 3.13.

The default lets code write plain `Campaign` or `Ruleset` where the game does not matter.
"""

import typing

__all__ = ["TypeVar"]

if typing.TYPE_CHECKING:
    from typing_extensions import TypeVar
else:

    def TypeVar(name, *, default, **options):
        return typing.TypeVar(name, **options)
