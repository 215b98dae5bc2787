"""Hauls, and many rules on the same soups."""

import pickle

import planeur
import pytest
from planeur import load, search


def test_a_haul_tells_an_exploding_rule_from_a_dying_one():
    exploding, dying = (search(1, seed=1, rule=rule) for rule in ("Seeds", "B/S"))
    assert exploding.census == dying.census == () and not dying.undecided
    assert (exploding.undecided, exploding.longest) == (planeur.Soups(1, (0,)), ())
    assert dying.longest == (planeur.LongLived(soup=0, lifespan=1),)
    assert search([load("block"), load("gosper-gun")]).growing == planeur.Soups(1, (1,))


def test_a_census_has_figures_and_a_sheet():
    haul = search([load("glider")])
    (one,) = haul.census
    assert (one.population, one.period, one.displacement, one.speed) == (5, 4, (1, 1), "c/4 diagonal")
    assert b"c/4 diagonal" in haul.render(format="svg").data


def test_several_rules_give_a_row_each():
    sweep = search(9, seed=1, rule=iter(["/2/3", "Seeds", "Life"]))
    life, seeds, failed = sweep
    assert life.haul == search(9, seed=1) and life.ships[0].name == "glider" and life.periods == (2,)
    assert (seeds.soups, seeds.shares["explodes"], seeds.given_up) == (8, 1, True)
    assert "no census" in failed.error and "given up" in repr(sweep)
    assert pickle.loads(pickle.dumps(sweep)) == sweep
    assert sweep.csv().count("\n") == 4 and b"B2/S" in sweep.render(format="svg").data


def test_rules_are_taken_near_one_or_between_two():
    assert len(search(1, rule="B/SV", neighbours=True)) == 9
    assert len(search(1, between=("B/S", "B/S78"), totalistic=True)) == 4
    assert len(search(1, between=("B/S", "B/S78"), sample=3)) == 3


@pytest.mark.parametrize(
    "options",
    [{"sample": 3}, {"totalistic": True}, {"between": "ab"}, {"between": ("Life", "Life"), "rule": "Life"}],
)
def test_an_argument_that_would_have_no_effect_is_refused(options):
    with pytest.raises(ValueError, match="between"):
        search(1, **options)
