from itertools import count
from textwrap import dedent

import pytest

from games import BAND, CARDS, ROSTERS, Played, files_of


@pytest.fixture
def play(tmp_path):
    numbers = count()

    def played(rules, *entries, **options):
        return Played(tmp_path / str(next(numbers)), files_of(rules, *entries, **options))

    return played


@pytest.fixture
def band(play):
    """Plays further rules and entries after two rosters."""
    return lambda rules, *entries, **options: play(
        BAND + dedent(rules), *ROSTERS, *entries, cards=CARDS, **options
    )
