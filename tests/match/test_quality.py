"""The figures that the docs give for the labelled cases, through the benchmark's own code."""

import pytest

from benchmarks.matching.data import CASES, load
from benchmarks.matching.figures import figures, rankings
from bot.match.scoring import WEIGHTS
from tests.match.support import printed


@pytest.mark.parametrize("model", [True, False], ids=["with-model", "without"])
def test_the_cases_are_ranked_and_called_well(model):
    tracker = load(CASES)
    (ranked,) = rankings(tracker, [printed(report, model) for report in tracker.reports], [WEIGHTS])
    reached = figures(tracker, ranked)
    least = {"first": 0.94, "top5": 1.0, "likely_right": 0.9, "likely_covers": 0.75}
    assert {name: value for name, value in reached.items() if value < least[name]} == {}
