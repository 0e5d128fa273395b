import math

import pytest

from redstrike.studies import estimates


@pytest.mark.parametrize(("hits", "games"), [(1, 29), (15, 148), (81, 263)])
def test_the_ends_of_wilsons_interval_are_1_96_of_their_own_errors_from_the_rate(hits, games):
    rate = estimates.rate(hits, games)
    errors = [(hits / games - p) / math.sqrt(p * (1 - p) / games) for p in (rate.low, rate.high)]
    assert errors == pytest.approx([1.96, -1.96], abs=1e-3)


def test_no_wins_and_all_wins_still_leave_doubt():
    doubt = 1.96**2 / (20 + 1.96**2)
    none, every = estimates.rate(0, 20), estimates.rate(20, 20)
    assert (none.low, every.high) == (0, 1)
    assert (none.high, every.low) == pytest.approx((doubt, 1 - doubt), abs=1e-4)
    assert str(none) == "0% (0% to 16%)"


@pytest.mark.parametrize(("up", "down"), [(0.1, 0.1), (0.3, 0.05), (0.5, 0.3)])
def test_the_paired_interval_holds_the_true_difference_about_95_times_in_100(up, down):
    pairs, covered = 40, 0
    for gained in range(pairs + 1):
        for lost in range(pairs + 1 - gained):
            ways = math.comb(pairs, gained) * math.comb(pairs - gained, lost)
            chance = ways * up**gained * down**lost * (1 - up - down) ** (pairs - gained - lost)
            found = estimates.rate_difference(gained, lost, pairs)
            covered += chance * (found.low <= up - down <= found.high)
    assert 0.94 < covered < 0.98


@pytest.mark.parametrize(("games", "t"), [(2, 12.706), (3, 4.303), (6, 2.571), (31, 2.042)])
def test_a_mean_has_students_interval(games, t):
    mean = estimates.mean([0] * (games - 1) + [games])  # its mean and its standard error are 1
    assert (mean.value, mean.low, mean.high) == pytest.approx((1, 1 - t, 1 + t), abs=1e-3)


def test_too_few_games_give_no_interval():
    assert estimates.mean([4]).to_dict() == {"value": 4, "low": None, "high": None}
    assert str(estimates.rate(0, 0)) == "unknown"


def test_the_middle_range_is_the_tenth_and_ninetieth_percentiles():
    assert estimates.middle_range(range(100, 0, -1)) == (10, 90)
    assert estimates.middle_range([7]) == (7, 7)
