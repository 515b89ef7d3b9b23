"""What a repository's own issues teach about its messages and frames."""

import pytest

from tests.match.support import backtrace, index_of, issue, printed, traceback

ERROR = "RuntimeError: scheduler invariant violated for ledger shard"
QUOTED = f"```\n{ERROR}\n```"
UNLIKE = {"Invoices": "export_invoices", "Sellers": "rank_sellers", "Thumbnails": "resize_pictures"}


def best(earlier, body):
    return index_of(*earlier).search(printed(issue(20, body, "Nightly job stops")))[0].confidence


def test_a_message_of_otherwise_unlike_issues_is_no_evidence():
    unlike = [issue(at, traceback(ERROR, name), title) for at, (title, name) in enumerate(UNLIKE.items(), 17)]
    alike = [issue(at, traceback(ERROR, "rank_sellers"), title) for at, title in enumerate(UNLIKE, 17)]
    assert (best(alike, QUOTED), best(unlike, QUOTED)) == ("likely", "weak")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ([{}, {"duplicate_of": 17}, {"duplicate_of": 17}], "likely"),
        ([{}, {"duplicate_of": 1}, {"duplicate_of": 2}], "weak"),
        ([{"state": "closed", "state_reason": "completed"}] * 3, "weak"),
    ],
    ids=["one-original", "two-originals", "each-solved-alone"],
)
def test_a_message_of_issues_that_maintainers_kept_apart_is_no_evidence(fields, expected):
    earlier = [issue(at, QUOTED, "Nightly job stops", **each) for at, each in enumerate(fields, 17)]
    assert best(earlier, QUOTED) == expected


def test_a_helper_with_many_callers_is_no_evidence():
    crashes = [
        issue(at, backtrace("grow_pool", name, "serve", build=at)) for at, name in enumerate(UNLIKE.values(), 17)
    ]
    new = backtrace("grow_pool", "parse_header", "serve", build=3)
    assert (best(crashes[2:], new), best(crashes, new)) == ("likely", "weak")
