"""The HTML pages, in a real browser."""

import shutil
from dataclasses import replace
from datetime import timedelta
from itertools import combinations

import pytest

from bot.claims.votes import VOTES_FILE
from bot.extract.model import Extraction
from bot.history.backtest import Backtest, ReplayedIssue
from bot.history.model import CrashGroup, IssueHeading
from bot.history.replay import backtest, replay
from bot.history.views.backtest_html import backtest_html
from bot.history.views.digest_html import digest_html
from bot.profile import build_profile
from bot.report import Report
from bot.verdict import Duplicate, Verdict
from tests.history.views.support import MARKUP, NOW, digest
from tests.support.profiles import profile, triager
from tests.support.samples import crash

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")


def crash_verdict(*matches):
    return Verdict(2, Extraction(is_crash=True), duplicates=list(filter(None, matches)))


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        yield browser
        browser.close()


@pytest.fixture
def show(browser, tmp_path):
    """Opens a page. Any error in it, and any request that it makes, fails the test."""
    context = browser.new_context(offline=True, viewport={"width": 1280, "height": 720})
    page, path, faults = context.new_page(), tmp_path / "page.html", []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url == path.as_uri() or faults.append(request.url))

    def open_page(html):
        path.write_text(html, encoding="utf-8")
        page.goto(path.as_uri())
        return page

    yield open_page
    context.close()
    assert faults == []


def trace(function, message):
    return f'```\nTraceback (most recent call last):\n  File "/app/demo/cli.py", line 9, in main\n    {function}()\n  File "/app/demo/{function}.py", line 4, in {function}\n    return table[key]\nLookupError: {message}\n```'


@pytest.fixture(scope="module")
def history():
    texts = [
        ("Export fails", trace("export_sheet", f"no sheet called totals {MARKUP}"), None),
        ("Add a dark theme", "Please.", None),
        (MARKUP, trace("export_sheet", f"no sheet called totals {MARKUP}"), 1),
        ("It dies", "```\n$ ./demo\nSegmentation fault (core dumped)\n```", None),
        ("Login fails", trace("check_password", "unknown hash scheme"), 2),
    ]
    reports = [
        Report(title, body, number, NOW + timedelta(days=number), duplicate_of=original)
        for number, (title, body, original) in enumerate(texts, 1)
    ]
    return backtest("demo.jsonl", replay(reports, triager()), profile())


def listed(page):
    return page.locator(".issue > summary > .number").all_inner_texts()


def test_the_back_test_shows_what_the_bot_would_have_said(show, history):
    page = show(backtest_html(history))
    assert "commented on 2 of 5 issues" in page.inner_text(".lead")
    assert listed(page) == ["#4", "#3"]
    assert "./demo" in page.text_content(".comment pre")
    page.click(".issue[open] >> text=What I read")
    assert page.is_visible("text=Trace: none found")
    assert page.locator("#groups tbody tr").first.locator("circle").count() == 2
    assert page.locator("#activity rect").count() == 4


def test_the_list_can_be_filtered_and_searched(show, history):
    page = show(backtest_html(history))
    for choice, expected in {"right": ["#3"], "missed": ["#5"], "silent": ["#5", "#1"], "unmarked": []}.items():
        page.select_option("#show", choice)
        assert listed(page) == expected
    page.select_option("#show", "")
    page.fill("#find", "THEME dark")
    assert listed(page) == ["#2"]


def test_claims_are_marked_by_keyboard_and_saved_as_a_head_start(show):
    reports = [Report(*crash(n // 2), n + 1, NOW + timedelta(days=n)) for n in range(8)]
    strict = triager("say: {floor: 1}")
    page = show(backtest_html(backtest("demo.jsonl", replay(reports, strict), strict.profile)))
    assert "same:7: held" in page.inner_text("#claim") and page.is_disabled("#save")
    page.fill("#find", "")
    page.keyboard.press("y")
    assert page.inner_text("#progress") == "0 of 4 marked", "typing in a field marks nothing"
    page.click("#teach h2")
    for key in "yybnsn":
        page.keyboard.press(key)
    assert page.inner_text("#progress") == "3 of 4 marked" and "last claim" in page.inner_text("#claim")
    floors = [row.split("\t") for row in page.locator("#floors tbody tr").all_inner_texts()]
    assert (floors[0], floors[-1]) == (["0.5", "4", "0", "1", "2"], ["1 (yours)", "0", "4", "0", "0"])
    with page.expect_download() as saved:
        page.click("#save")
    votes = build_profile({VOTES_FILE: saved.value.path().read_text()}).votes
    assert [(each.kind, each.is_welcome) for each in votes] == [("same", True), ("same", False), ("same", False)]


def test_issue_text_stays_text_in_the_back_test(show, history):
    page = show(backtest_html(replace(history, name=MARKUP)))
    page.fill("#find", "#3")
    assert MARKUP in page.inner_text(".issue > summary")
    assert "<h1>@octocat" in page.text_content(".issue .pane > pre") and "octocat" not in page.text_content(".comment")
    assert (page.locator("img").count(), page.locator("h1").count()) == (0, 1)


def test_precision_and_recall_follow_the_marks(show):
    # Sixty right matches at 0.9, twenty wrong ones at 0.5, and twenty marked repeats that it never found.
    def outcomes(times, score, right, original):
        best = Duplicate(1, "First", score, "likely") if score else None
        return [ReplayedIssue(IssueHeading(2, "Crash"), crash_verdict(best), right=right, original=original)] * times

    rows = outcomes(60, 0.9, True, 1) + outcomes(20, 0.5, False, None) + outcomes(20, 0, False, 1)
    page = show(backtest_html(Backtest("marks", tuple(rows), likely_threshold=0.5)))
    table = [row.locator("td").all_text_contents() for row in page.locator("#thresholds tbody tr").all()]
    assert table[5] == ["0.5", "80", "60", "75%", "75%"]
    assert table[6] == ["0.6", "60", "60", "100%", "75%"]
    assert "60.0,0.0" in page.locator("#accuracy polyline").first.get_attribute("points")
    assert len(listed(page)) == 10
    page.click("#more")
    assert (len(listed(page)), page.is_visible("#more")) == (20, True)


@pytest.mark.parametrize("outcomes", [(), (ReplayedIssue(IssueHeading(1, "", created_at=NOW), crash_verdict()),)])
def test_a_file_without_marks_has_no_curves(show, outcomes):
    page = show(backtest_html(Backtest("plain", outcomes)))
    assert "no precision or recall" in page.inner_text("#marks")
    assert len(listed(page)) == len(outcomes)


def test_the_digest_says_what_to_fix_without_scrolling(show):
    page = show(digest_html(digest()))
    box = page.locator(".first").bounding_box()
    assert box["y"] + box["height"] < 720 / 2
    assert page.get_attribute(".first .title a", "href") == "https://github.com/acme/demo/issues/30"
    assert MARKUP in page.inner_text(".first .title")
    assert page.locator(".urgent .title .number").all_inner_texts() == ["#30", "#41", "#20"]
    assert (page.locator("img, script").count(), page.locator("h1").count()) == (0, 1)
    page.click("a.tile >> text=waiting for a backtrace")
    assert page.inner_text(":target").startswith("Waiting for a backtrace")


def test_a_versions_bar_is_no_wider_for_a_long_label(show):
    bars = show(digest_html(digest("demo 1.0.1.dev20250601+cpu"))).locator(".urgent .versions i").all()
    assert len(bars) > 1 and len({bar.bounding_box()["width"] for bar in bars}) == 1


def test_both_pages_fit_a_phone(show, history):
    for html in (backtest_html(history), digest_html(digest("x" * 300), digest())):
        page = show(html)
        page.set_viewport_size({"width": 375, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_reply_stands_beside_the_report_and_the_issue_that_it_names(show, history):
    page = show(backtest_html(replace(history, url="https://github.com/acme/demo")))
    page.fill("#find", "#3")
    reply, report, original = page.locator(".issue .pane").all()
    assert len({pane.bounding_box()["y"] for pane in (reply, report, original)}) == 1
    assert all(
        "LookupError: no sheet called totals" in pane.locator("pre").first.inner_text() for pane in (report, original)
    )
    assert "Export fails" in original.inner_text()
    for pane in (reply, original):
        assert pane.locator("a").first.get_attribute("href") == "https://github.com/acme/demo/issues/1"


def test_a_few_marks_give_counts_and_no_curves(show, history):
    page = show(backtest_html(history))
    assert "too few marks" in page.inner_text("#marks")
    assert page.locator("#accuracy").count() == 0


@pytest.mark.parametrize("days", [5, 50, 300, 600, 1300, 4000])
def test_no_two_labels_of_a_plot_overlap(show, days):
    issues = tuple(IssueHeading(n, "Crash", created_at=NOW - timedelta(days=days * n / 30)) for n in range(30))
    outcomes = tuple(ReplayedIssue(each, crash_verdict(Duplicate(1, "", 0.6, "likely")), original=1) for each in issues)
    page = show(backtest_html(Backtest("x", outcomes, (CrashGroup(issues),), likely_threshold=0.5)))
    for width in (1280, 760, 375):
        page.set_viewport_size({"width": width, "height": 700})
        boxes = page.evaluate("[...document.querySelectorAll('svg text')].map(it => it.getBoundingClientRect())")
        shown = [box for box in boxes if box["width"]]
        overlaps = [
            (a, b)
            for a, b in combinations(shown, 2)
            if a["left"] < b["right"] and b["left"] < a["right"] and a["top"] < b["bottom"] and b["top"] < a["bottom"]
        ]
        assert shown and not overlaps, width
