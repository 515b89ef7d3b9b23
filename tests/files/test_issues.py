import gzip
import json
from datetime import UTC, datetime

import pytest

from bot.errors import InputError
from bot.files.issues import read_issues
from bot.report import Comment, Report
from bot.text.markers import Marker


def row(number, **fields):
    return {"number": number, "title": f"Café {number}", "body": "b", "created_at": f"2024-01-{number:02}"} | fields


def lines(*rows):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in rows)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "issues.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_issues(path)

    return read


ROWS = [row(3), row(1), row(2)]


@pytest.mark.parametrize(
    "content",
    [
        lines(*ROWS),
        lines(*ROWS).replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        lines(*ROWS).encode("utf-16"),
        lines(*ROWS).encode("latin-1"),
        gzip.compress(lines(*ROWS).encode(), mtime=0),
        json.dumps(ROWS, indent=2),
        json.dumps(ROWS[:1]) + json.dumps(ROWS[1:]),
        json.dumps([ROWS[:1], ROWS[1:]]),
        json.dumps({"total_count": 3, "items": ROWS}),
        "\n".join(json.dumps(each, indent=2) for each in ROWS),
    ],
    ids=["lines", "windows", "utf-16", "latin-1", "gzip", "array", "pages", "slurped", "search", "jq"],
)
def test_every_layout_gives_the_same_issues_oldest_first(read, content):
    assert read(content) == [
        Report(f"Café {number}", "b", number, datetime(2024, 1, number, tzinfo=UTC)) for number in (1, 2, 3)
    ]


def test_a_transferred_issue_is_placed_by_its_date(read):
    assert [each.number for each in read(lines(row(2), row(9, created_at="2020-01-01")))] == [9, 2]


def test_a_line_separator_inside_a_body_ends_no_line(read):
    assert read(lines(row(1, body="a\u2028b\x85c")))[0].body == "a\u2028b\x85c"


def test_nulls_and_numbers_as_text(read):
    first, second = read(lines(row(1, body=None, title=None, state=None), row(2, duplicate_of=1.0) | {"number": "#2"}))
    assert (first.title, first.body, first.state) == ("", "", "open")
    assert (second.number, second.duplicate_of) == (2, 1)


def test_the_output_of_gh(read):
    issue = {
        "number": 7,
        "title": "t",
        "body": "b",
        "createdAt": "2024-01-01T00:00:00Z",
        "closedAt": "2024-02-01T00:00:00Z",
        "state": "CLOSED",
        "stateReason": "NOT_PLANNED",
        "author": {"login": "reporter"},
        "milestone": {"title": "1.2"},
        "comments": [
            {"author": {"login": "passer-by"}, "authorAssociation": "NONE", "body": "Duplicate of #2"},
            {"author": {"login": "crashbot"}, "authorAssociation": "NONE", "body": f"{Marker(1, 'a')}\nSame crash"},
            {"author": {"login": "owner"}, "authorAssociation": "OWNER", "body": "Thanks.\nDuplicate of #3"},
        ],
    }
    (report,) = read(json.dumps([issue]))
    assert (report.state, report.state_reason, report.milestone) == ("closed", "not_planned", "1.2")
    assert (report.author, report.closed_at.month, report.duplicate_of) == ("reporter", 2, 3)
    assert [(each.author, report.is_stranger(each)) for each in report.comments] == [
        ("passer-by", True),
        ("owner", False),
    ]


def test_the_output_of_the_rest_api_loses_its_pull_requests(read):
    (report,) = read(json.dumps([row(1, user={"login": "reporter"}, comments=4), row(2, pull_request={"url": "u"})]))
    assert (report.number, report.author, report.comments) == (1, "reporter", ())


def test_comments_may_be_plain_text(read):
    assert read(lines(row(1, comments=["same here"])))[0].comments == (Comment("same here"),)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"number": 2, "title": "cut of', "not valid JSON"),
        ('{"number": 2', "not valid JSON"),
        ("number,title", "not valid JSON"),
        ('"text"', "must be a JSON object"),
        ("[1, 2]", "must be a JSON object"),
        ('{"a":' * 100_000, "too deeply nested"),
        ('{"title": "t"}', "`number` is missing"),
        ('{"number": 2}', "`title` and `body` are missing"),
        ('{"number": 2, "title": "t"}', "`created_at` is missing"),
        (json.dumps(row(2) | {"number": True}), "`number` must be"),
        (json.dumps(row(2, body=["a"])), "`body` must be text"),
        (json.dumps(row(2, created_at="soon")), "`created_at`: 'soon' is not a date"),
        (json.dumps(row(2, state="done")), "`state` must be open or closed"),
        (json.dumps(row(2, comments="hi")), "`comments` must be a list"),
        (json.dumps(row(2) | {"number": 1}), "on line 1, has the number 1"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_named(read, line, cause):
    with pytest.raises(InputError, match=rf"issues\.jsonl:3: .*{cause}"):
        read(lines(row(1)) + "\n" + line + "\n" + lines(row(3)))


def test_overlapping_exports_keep_the_later_copy(read, caplog):
    assert [each.state for each in read(lines(row(1), row(1, state="closed")))] == ["closed"]
    assert "#1 is also on line 1" in caplog.text


def test_files_that_were_cut_off(read):
    with pytest.raises(InputError, match="cut off"):
        read(json.dumps(ROWS)[:-1])
    with pytest.raises(InputError, match="damaged gzip"):
        read(gzip.compress(lines(*ROWS).encode())[:-12])


def test_an_empty_file_is_a_failed_export_and_an_empty_list_is_a_new_tracker(read, caplog):
    with pytest.raises(InputError, match="the file is empty"):
        read("\n")
    assert read("[]") == []
    assert "holds no issues" in caplog.text


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"gone\.jsonl: no such file"):
        read_issues(tmp_path / "gone.jsonl")


def test_a_folder_is_numbered_by_its_file_names(tmp_path):
    for name in ("41-segfault.md", "7.txt", "other.log", "new.md", "README.md", "41.json", ".hidden.md"):
        (tmp_path / name).write_text(f"# {name}\nbody")
    reports = read_issues(tmp_path, without=[tmp_path / "new.md"])
    assert [(each.number, each.title) for each in reports] == [(7, "7.txt"), (41, "41-segfault.md"), (43, "other.log")]


def test_a_folder_without_reports(tmp_path):
    with pytest.raises(InputError, match="no reports"):
        read_issues(tmp_path)


def test_bots_are_known_under_the_names_that_gh_gives_them(read):
    comments = [{"author": {"login": name}, "body": "Stale."} for name in ("github-actions", "app/triage", "ann")]
    authors = [{"login": "app/nightly", "is_bot": True}, {"login": "nightly[bot]", "type": "Bot"}, {"login": "ann"}]
    reports = read(lines(*(row(n, author=it, comments=comments) for n, it in enumerate(authors, 1))))
    assert [each.author for each in reports] == ["nightly[bot]", "nightly[bot]", "ann"]
    assert [each.author for each in reports[0].comments] == ["ann"]


def test_a_maintainers_own_issue_is_marked_and_our_digest_is_left_out(read):
    reports = read(lines(row(1, authorAssociation="OWNER"), row(2), row(3, body="<!-- crashbot:digest v=1 -->\nx")))
    assert [(each.number, each.by_maintainer) for each in reports] == [(1, True), (2, False)]


def test_a_version_without_quotes_is_not_shown_as_another_version(read):
    with pytest.raises(InputError, match=r":1: `fixed_in`: a version needs quotes") as refusal:
        read('{"number": 1, "title": "It crashes", "fixed_in": 1.10}')
    assert '"1.1"' not in str(refusal.value)


@pytest.mark.parametrize("pack", [bytes, gzip.compress], ids=["plain", "gzip"])
def test_a_file_past_the_limit_is_refused_before_the_rest_is_read(read, monkeypatch, pack):
    monkeypatch.setattr("bot.files.issues.MAX_BYTES", 1024**2)
    assert len(read(pack(lines(row(1)).encode().ljust(1024**2)))) == 1
    # Only a reader that goes on to the end finds that the file is cut off.
    with pytest.raises(InputError, match="holds more than 1 MB of text"):
        read(pack(b" " * 20 * 1024**2)[:-8])
