"""A rare message is evidence without the frames that first raised it."""

import pytest

from tests.match.support import index_of, issue, printed, traceback

MESSAGE = "Repetition level histogram size mismatch"


def score(body, message=MESSAGE):
    original = issue(1, traceback(f"OSError: {message}", "check_status", "to_table", "load"), "Parquet is unreadable")
    return index_of(original).search(printed(issue(2, body, "Cannot read my Parquet table")))[0]


@pytest.mark.parametrize(
    "body",
    [
        "I append twice, and get OSError: {}",
        "It crashes on the second read, saying {}. No idea why.",
        "```\nDeltaError: Generic kernel failure while scanning the table: {}\n```",
        traceback("DeltaError: Generic kernel failure while scanning the table: {}", "scan", "query"),
        traceback("ValueError: {}", "scan", "query"),
    ],
    ids=["quoted", "in a sentence", "wrapped", "wrapped with other frames", "another class"],
)
def test_a_rare_message_is_the_same_crash_and_a_stock_one_is_not(body):
    assert score(body.format(MESSAGE)).confidence == "likely"
    stock = "size mismatch for encoder weight: copying a param"
    assert score(body.format(stock), stock).confidence != "likely"


def test_the_same_class_from_another_place_is_another_crash():
    assert score(traceback(f"OSError: {MESSAGE}", "scan", "query")).confidence != "likely"
