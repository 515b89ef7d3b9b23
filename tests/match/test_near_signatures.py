from bot.match.embedding import load_embedder
from bot.match.index import Index
from bot.report import Report
from bot.triage import Triager
from tests.match.support import COUPON, traceback
from tests.support.profiles import profile

SIGNATURE = """
title: The thumbnail cache is corrupt after an interrupted upgrade
match:
  message: thumbnail cache header is corrupt
unless:
  - text: network share
"""
NEAR = Report(
    "Corrupt thumbnail cache after upgrading", traceback("OSError: thumbnail cache has a corrupt index", "load")
)


def signatures(report, embedder):
    verdict = Triager(profile(files={"thumbnails.yml": SIGNATURE}), embedder).triage(report, Index())
    return [(match.id, match.confidence, match.evidence) for match in verdict.signatures]


def test_a_near_miss_is_related_and_says_why():
    assert signatures(NEAR, load_embedder()) == [
        ("thumbnails", "related", ("similar wording, with `thumbnail`, `corrupt`, `cache`",))
    ]


def test_it_takes_a_model():
    assert signatures(NEAR, None) == []


def test_shared_words_with_another_meaning_are_not_near():
    report = Report("Checkout fails for a product with a thumbnail in the price cache", COUPON)
    assert signatures(report, load_embedder()) == []


def test_what_the_signature_rules_out_is_not_near():
    assert signatures(Report(NEAR.title, NEAR.body + "\nOn a network share."), load_embedder()) == []
