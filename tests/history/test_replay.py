import json
import subprocess
import sys
from datetime import timedelta

import pytest

from bot.cli import progress
from bot.fixes.records import Archive, as_it_stood
from bot.history.replay import backtest, replay
from bot.render.as_json import verdict_json
from bot.report import Comment
from tests.match.support import COUPON, FONT, START, issue
from tests.support.profiles import profile, triager

ROWS = [
    {"number": 4, "title": "Pay button", "body": COUPON, "created_at": "2025-01-04", "duplicate_of": 1},
    {"number": 2, "title": "Dark theme", "body": None, "created_at": "Jan 2, 2025"},
    {"number": 1, "title": "<b>Checkout</b> fails", "body": COUPON, "created_at": "2025-01-01T00:00:00Z"},
    {"number": 3, "title": "Printing", "body": FONT, "created_at": "2025-01-03 10:00"},
]


def replayed(*reports):
    return list(replay(reports, triager()))


def test_an_issue_is_open_until_its_closing_date():
    closed = {"state": "closed", "state_reason": "completed", "closed_at": START + timedelta(days=10)}
    verdicts = [verdict for _, verdict in replayed(issue(1, COUPON, **closed), issue(5, COUPON), issue(20, COUPON))]
    assert [[each.state for each in verdict.duplicates] for verdict in verdicts] == [[], ["open"], ["closed"]]


def said_on(day, body, **fields):
    return (Comment(body, created_at=day and START + timedelta(days=day), **fields),)


def test_an_issue_is_judged_without_its_later_comments():
    later, undated = (
        replayed(issue(1, FONT), issue(2, "It dies.", "Help", comments=said_on(day, FONT))) for day in (3, None)
    )
    assert not later[1][1].traces and undated[1][1].same


def test_an_earlier_issues_comment_counts_from_its_date():
    first = issue(1, "It dies.", "Help", comments=said_on(10, FONT))
    _, before, after = (verdict for _, verdict in replayed(first, issue(5, FONT), issue(20, FONT)))
    assert not before.same and 1 in {number for each in after.same for number in (each.number, *each.others)}


def test_a_duplicate_mark_counts_from_its_comments_date():
    marked = issue(2, FONT, duplicate_of=1, comments=said_on(10, "Duplicate of #1", by_maintainer=True))
    *_, before, after = (it for _, it in replayed(issue(1, COUPON), marked, issue(5, FONT), issue(20, FONT)))
    assert before.same[0].number == 2 and 1 in {each.number for each in after.same}


def test_no_verdict_changes_when_the_file_is_cut_off_at_its_date():
    closed = {"state": "closed", "closed_at": START + timedelta(days=6), "fixed_in": ("1.2",)}
    reports = [
        issue(1, COUPON, comments=(*said_on(3, "The basket was empty."), *said_on(7, FONT)), **closed),
        issue(2, FONT, comments=said_on(5, "/crashbot not-a-crash", by_maintainer=True)),
        *(issue(number, body, comments=said_on(9, "Me too")) for number, body in enumerate((COUPON, FONT) * 3, 3)),
    ]

    def verdicts(reports):
        return [verdict_json(it) for _, it in replay(reports, triager(), archive=Archive(reports, []))]

    for count, (last, verdict) in enumerate(zip(reports, verdicts(reports), strict=True), 1):
        assert verdicts([as_it_stood(each, last.created_at) for each in reports[:count]])[-1] == verdict


def test_an_issues_own_label_does_not_help_it():
    plain, labelled = (replayed(issue(1, COUPON), issue(2, FONT, duplicate_of=mark))[1][1] for mark in (None, 1))
    assert plain.duplicates == labelled.duplicates


def test_the_backtest_holds_matches_against_the_marks():
    result = backtest(
        "x",
        replayed(
            issue(1, COUPON, duplicate_of=3),
            issue(2, FONT),
            issue(3, COUPON),
            issue(4, FONT),
            issue(5, COUPON, duplicate_of=3),
            issue(6, "Please add a dark theme", "Theme"),
        ),
        profile(),
    )
    assert [(each.original, each.right) for each in result.outcomes] == [
        (None, False),
        (None, False),
        (1, True),
        (None, False),
        (1, True),
        (None, False),
    ]
    assert [([each.number for each in group.issues], group.kind, group.frames[0]) for group in result.groups] == [
        ([1, 3, 5], "KeyError", "apply_discount"),
        ([2, 4], "SIGSEGV", "glyph_cache_evict"),
    ]


@pytest.fixture
def bot(tmp_path):
    (tmp_path / "issues.jsonl").write_text("".join(json.dumps(row) + "\n" for row in ROWS))

    def run(*args, **options):
        command = [sys.executable, "-c", "from bot.cli import main; main()", "replay", *args]
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        return subprocess.run(command, cwd=tmp_path, encoding="utf-8", **options)

    return run


def test_json_and_the_page_come_from_one_run(bot, tmp_path):
    done = bot("issues.jsonl", "--json", "--top", "1", "--html", "page.html")
    verdicts = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(each["number"], len(each["duplicates"])) for each in verdicts] == [(1, 0), (2, 0), (3, 1), (4, 1)]
    assert "#1" in verdicts[3]["reply"]
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "Pay button" in page
    assert "<b>Checkout" not in page
    assert {file.name for file in tmp_path.iterdir()} == {"issues.jsonl", "page.html"}


def test_the_summary_reads_standard_input(bot, tmp_path):
    done = bot("-", input=(tmp_path / "issues.jsonl").read_text())
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert {"4 issues", "3 crash reports", "1 with the original ranked first", "2 #1 <b>Checkout</b> fails"} <= set(
        lines
    )


def test_progress_goes_to_standard_error(capsys, monkeypatch):
    monkeypatch.setattr(progress.time, "monotonic", iter(range(0, 100, 3)).__next__)
    assert list(progress.track("abc", "Replaying")) == ["a", "b", "c"]
    assert capsys.readouterr() == ("", "Replaying: 2 of 3\n")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["bad.jsonl"], "bad.jsonl:2: not valid JSON"),
        (["issues.jsonl", "--html", "gone/page.html"], "no such folder"),
        (["issues.jsonl", "--html", "."], "is a folder"),
        (["issues.jsonl", "--html", "issues.jsonl"], "would overwrite the issues file"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(bot, tmp_path, args, message):
    (tmp_path / "bad.jsonl").write_text(json.dumps(ROWS[0]) + "\n{oops\n")
    done = bot(*args)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert message in done.stderr


def test_an_issue_that_the_settings_ignore_gets_no_reply_but_can_be_an_original():
    reports = [issue(1, COUPON, author="ci[bot]"), issue(2, COUPON, author="ci[bot]"), issue(3, COUPON, author="ann")]
    assert [[each.number for each in verdict.same] for _, verdict in replayed(*reports)] == [[], [], [1]]
    assert list(replay(reports, triager("ignore: {bots: false}")))[1][1].same


@pytest.mark.parametrize(
    ("field", "args"), [({"url": "https://github.com/acme/shop/issues/4"}, []), ({}, ["--repo", "acme/shop"])]
)
def test_the_page_links_to_the_repository_in_the_file_or_the_option(bot, tmp_path, field, args):
    bot("-", "--html", "page.html", *args, input=json.dumps(ROWS[0] | field))
    assert '"https://github.com/acme/shop/issues/"' in (tmp_path / "page.html").read_text(encoding="utf-8")
