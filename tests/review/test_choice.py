"""Which claims get a review."""

from dataclasses import replace
from types import SimpleNamespace

from bot.claims.review import with_reviews
from bot.decision import Claim, Decision, Ruling
from bot.report import Report
from bot.settings import Settings

CASE = SimpleNamespace(report=Report("", ""), settings=Settings(), answers={})


def ruling(key, chance, **fields):
    claim = Claim(key, key.partition(":")[0], None, **fields)
    return Ruling(claim, "said" if chance >= 0.8 else "held", chance, "", chance)


def reviewed(*rulings):
    claims = with_reviews([each.claim for each in rulings], Decision(rulings), CASE)
    return [claim.key for claim in claims if claim.questions]


def test_the_likeliest_matches_are_reviewed_if_a_keep_could_post_them():
    assert reviewed(ruling("same:1", 0.3), ruling("same:2", 0.5), ruling("same:3", 0.6)) == ["same:2", "same:3"]
    assert reviewed(ruling("same:1", 0.3), ruling("same:2", 0.2)) == ["same:1"]


def test_no_claim_takes_the_place_of_a_dropped_one_unreviewed():
    assert len(reviewed(*(ruling(f"same:{number}", 0.9) for number in (1, 2, 3)))) == 3


def test_what_is_certain_or_hopeless_costs_no_call():
    part = replace(ruling("note:x", 0.9, authority="it is part of it", depends_on=("known:x",)), estimate=0.9)
    rulings = ruling("same:1", 1), ruling("same:2", 0.7, objection="no"), ruling("known:x", 0.9), part
    assert reviewed(*rulings, ruling("library", 0.5)) == ["known:x"]
