"""Pairings and knock-outs, with no campaign around them."""

from collections import Counter
from itertools import combinations
from random import Random

import networkx
import pytest

from swiss_event import EVENT, POINTS
from warledger.kit.league.knockout import knockout
from warledger.kit.league.round_robin import RoundRobin, rounds_in_a_lap
from warledger.kit.league.swiss import Entrant, swiss_pairs


def random_table(random, size, games):
    met = [[] for _ in range(size)]
    for _ in range(games):
        one, other = random.sample(range(size), 2)
        met[one].append(other)
        met[other].append(one)
    points = sorted((random.randrange(10) for _ in met), reverse=True)
    return tuple(Entrant(points[n], random.randrange(2), tuple(met[n])) for n in range(size))


def pairs_of(table):
    return swiss_pairs.__wrapped__(table, tuple(range(len(table))))


def every_pairing(players):
    if len(players) % 2:
        for bye in players:
            yield from every_pairing([each for each in players if each != bye])
    elif not players:
        yield ()
    else:
        for other in players[1:]:
            for rest in every_pairing([each for each in players[1:] if each != other]):
                yield ((players[0], other), *rest)


def rematches(table, pairs):
    return sum(b in table[a].opponents for a, b in pairs)


def squared_gaps(table, pairs):
    return sum((table[a].points - table[b].points) ** 2 for a, b in pairs)


def faults(table, pairs):
    byes = [(table[n].byes, -n) for n in set(range(len(table))).difference(*pairs)]
    return rematches(table, pairs), byes, squared_gaps(table, pairs), pairs


@pytest.mark.parametrize("seed", range(10))
def test_swiss_pairings_are_the_best_of_all_that_there_are(seed):
    random = Random(seed)
    for size in range(2, 9):
        table = random_table(random, size, random.randrange(size * size // 2))
        found = pairs_of(table)
        best = min(every_pairing(list(range(size))), key=lambda pairs: faults(table, pairs))
        assert len({each for pair in found for each in pair}) == size - size % 2
        assert rematches(table, found) == rematches(table, best)
        if not rematches(table, best):
            assert found == best


@pytest.mark.parametrize("seed", range(5))
def test_swiss_pairings_do_not_depend_on_how_the_library_walks_the_graph(seed, monkeypatch):
    random = Random(seed)
    table = tuple(each._replace(points=each.points // 5) for each in random_table(random, 31, 90))
    expected, match = pairs_of(table), networkx.max_weight_matching

    def shuffled(graph, **options):
        edges = list(graph.edges(data=True))
        random.shuffle(edges)
        return match(networkx.Graph(edges), **options)

    monkeypatch.setattr(networkx, "max_weight_matching", shuffled)
    assert pairs_of(table) == expected


def test_a_far_opponent_is_found_to_avoid_a_rematch():
    # Each has met all but the one who is as far from the bottom as they are from the top.
    met = [[n for n in range(40) if n != each and n + each != 39] for each in range(40)]
    table = tuple(Entrant(40 - each, 0, tuple(met[each])) for each in range(40))
    assert pairs_of(table) == tuple((n, 39 - n) for n in range(20))


@pytest.mark.parametrize("rounds", [0, 6, 80, 120, 200])
def test_128_players_are_paired_with_no_rematch(rounds):
    table = random_table(Random(rounds), 128, 64 * rounds)
    pairs = pairs_of(table)
    assert (len(pairs), rematches(table, pairs)) == (64, 0)


@pytest.mark.parametrize("round", range(1, 11))
def test_swiss_pairings_are_as_close_on_points_as_a_published_events(round):
    points = {n: sum(POINTS[r] for r, _ in each.games[:round]) for n, each in EVENT.items()}
    order = sorted(EVENT, key=points.get, reverse=True)
    place = {number: n for n, number in enumerate(order)}
    table = tuple(
        Entrant(points[n], 0, tuple(place[other] for _, other in EVENT[n].games[:round]))
        for n in order
    )
    published = {tuple(sorted((place[n], place[EVENT[n].games[round][1]]))) for n in order}
    ours = pairs_of(table)
    assert (len(ours), rematches(table, ours)) == (55, 0)
    assert squared_gaps(table, ours) <= squared_gaps(table, published)


@pytest.mark.parametrize("meetings", [1, 2, 3])
@pytest.mark.parametrize("size", [2, 3, 6, 7])
def test_a_round_robin_has_every_pair_meet_equally_often(size, meetings):
    players = list(range(size))
    plan = RoundRobin(players, meetings, lambda one, other: 0)
    rounds = [plan.plan(n + 1, players) for n in range(meetings * rounds_in_a_lap(size))]
    met = Counter(tuple(sorted(pair)) for pairs in rounds for pair in pairs)
    assert met == dict.fromkeys(combinations(players, 2), meetings)
    assert all(len({*sum(pairs, ())}) == size - size % 2 for pairs in rounds)


@pytest.mark.parametrize("places", range(2, 20))
def test_the_top_seeds_have_the_byes_and_meet_last(places):
    rounds = knockout(range(1, places + 1), min)
    byes = sorted(tie.winner for tie in rounds[0] if tie.is_bye)
    assert byes == list(range(1, 2 ** len(rounds) - places + 1))
    assert sum(not tie.is_bye for ties in rounds for tie in ties) == places - 1
    for ties in rounds:
        assert sorted(tie.winner for tie in ties) == list(range(1, len(ties) + 1))
    assert rounds[-1][0][:2] == ("final", (1, 2))
