"""The army list behind a force."""

from warledger.api import ArmyList

from .state import War


def read_list(war: War, name: str | None) -> ArmyList | None:
    return None
