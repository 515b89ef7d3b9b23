import json
import subprocess
import sys
from datetime import timedelta

import pytest

from bot.cli import progress
from bot.history.replay import backtest, replay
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
