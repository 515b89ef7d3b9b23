import json
import re
from dataclasses import replace

from hypothesis import given

from bot.history.model import Digest
from bot.history.views.digest_html import digest_html
from bot.history.views.digest_json import digest_json
from bot.history.views.digest_markdown import digest_markdown
from tests.history.views.support import NOW, digest
from tests.render.hostile import SECRET, hostile
from tests.render.support import Rendered


def test_what_people_hit_today_comes_first_and_what_is_closed_not_at_all():
    data = json.loads(json.dumps(digest_json(digest())))
    assert data["fix_first"] == [30, 40, 20]
    assert [group["id"] for group in data["groups"]] == [10, 20, 30, 40]
    assert data["growing"] == data["deserve_signature"] == [30]
    assert (data["recent_crashes"], data["waiting"][0]["days"], data["record"]["missed"]) == (4, 12, 2)


def test_markdown_has_every_section():
    text = digest_markdown(digest("Crash"))
    assert (
        "1. [#30](https://redirect.github.com/acme/demo/issues/30) `Crash`: **4 reports, 4 open, 3 in the last 30 days**"
        in text
    )
    assert re.search(r"2\. \[#41\].*came back after a fix", text)
    sections = dict(part.split("\n", 1) for part in text.split("\n## ")[1:])
    assert {title: re.findall(r"(?m)^(?:\d\. |\| )?\[#(\d+)\]", body) for title, body in sections.items()} == {
        "Fix first": ["30", "41", "20"],
        "Came back after a fix (1)": ["41"],
        "Growing fastest (1)": ["30"],
        "Open, but a known fix covers them (1)": ["50"],
        "Largest groups (4)": ["10", "20", "30", "41"],
        "Waiting for a backtrace (1)": ["60"],
        "Worth a signature (1)": ["30"],
        "The bot's record": [],
    }
    assert "confirmed 5 and rejected 1. It missed 2" in text


def test_a_repository_without_crashes():
    empty = Digest("acme/demo", NOW)
    assert digest_json(empty)["groups"] == []
    for text in (digest_markdown(empty), digest_html(empty)):
        assert "No open crash has been reported more than once." in text


@given(hostile)
def test_markdown_is_inert_and_fits_into_an_issue(text):
    markdown = digest_markdown(digest(text, copies=15))
    page = Rendered(markdown)
    assert page.tags <= Rendered(digest_markdown(digest("plain", copies=15))).tags
    assert all(link.startswith("https://redirect.github.com/acme/demo/issues/") for link in page.links)
    assert not re.search(r"@\w|#\d|evil", page.live)
    assert not re.search(rf"(?i)duplicate\s+of\W*\d|<!--|{SECRET}", markdown)
    assert len(markdown) < 60_000


def test_the_page_repeats_no_secret():
    assert SECRET not in digest_html(digest(f"token {SECRET}"))


def test_broken_files_come_first_in_every_form():
    broken = replace(digest(), problems=(".github/crashbot.yml:3: labels.x: unknown key",))
    for text in (digest_markdown(broken), digest_html(broken)):
        assert text.index("labels.x: unknown key") < text.index("Fix first")
    assert digest_json(broken)["problems"] == list(broken.problems)


def test_on_enterprise_server_an_issue_is_named_without_a_link():
    text = digest_markdown(replace(digest("Crash"), url="https://git.example.org/acme/demo"))
    assert "1. `#30`" in text and "git.example.org" not in text
