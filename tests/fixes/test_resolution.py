"""The answers that reporters get from an issues file."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.fixes.paths import path_label
from bot.fixes.records import Archive
from bot.history.digest import digest_of_file
from bot.history.ranking import rank
from bot.history.replay import replay
from bot.history.views.digest_html import digest_html
from bot.history.views.digest_json import digest_json
from bot.history.views.digest_markdown import digest_markdown
from bot.profile import build_profile
from bot.render.as_json import verdict_json
from bot.render.comment import render_comment
from bot.report import Comment, Report
from bot.triage import Triager
from tests.tracker.nightly.support import NO_TRACE, SIGNATURE, SIGNATURE_FILE, export_crash, login_crash

TRIAGER = Triager(build_profile(project="widgets"))


def day(number):
    return datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=number)


def issue(number, at, version="1.4.1", says=None, text=None, closed=None, **fields):
    url = f"https://github.com/acme/widgets/issues/{number}#issuecomment-1"
    comments = (Comment(says, "maria", True, url=url),) if says else ()
    fields |= {"state": "closed", "closed_at": day(closed)} if closed else {}
    fields.setdefault("author", f"user{number}")
    return Report(*(text or export_crash(version=version)), number, day(at), comments=comments, **fields)


def last(*reports, triager=TRIAGER):
    return list(replay(reports, triager, archive=Archive(reports, ["widgets"])))[-1][1]


def fixes(verdict):
    return {it.number: (it.resolution.fixed_in, it.resolution.status) for it in verdict.duplicates}


FIXED = issue(1, 0, closed=5, closing_pull_request=7, fixed_in=("1.4.3", "1.6.0"), released_at=day(10))


@pytest.mark.parametrize(
    ("at", "version", "answer", "fixed_in", "words"),
    [
        (3, "1.4.1", None, None, "#1"),
        (7, "1.4.1", "unreleased", None, "not yet released"),
        (20, "1.4.1", "upgrade", "1.4.3", "You have 1.4.1: please upgrade to 1.4.3 or later."),
        (20, "1.3.0", "upgrade", "1.4.3", "(fixed in 1.4.3 by #7)"),
        (20, "1.5.2", "upgrade", "1.6.0", "upgrade to 1.6.0"),
        (20, None, "ask", "1.6.0", "Which version are you running?"),
        (20, "10.2", "ask", "1.6.0", "Which version are you running?"),
        (20, "1.4.3", "regression", "1.4.3", "**Possible regression:**"),
        (20, "1.7.0", "regression", "1.6.0", "You have 1.7.0, which should already have that fix."),
        (20, "2024.5", None, None, "(fixed by #7)"),
    ],
)
def test_the_three_answers(at, version, answer, fixed_in, words):
    found = verdict_json(last(FIXED, issue(2, at, version)))
    assert (found["duplicates"][0]["answer"], found["duplicates"][0]["fixed_in"]) == (answer, fixed_in)
    assert words in found["reply"] and found["regression"] == (answer == "regression")


def test_a_fix_from_long_before_makes_the_match_less_likely():
    verdict, plain = (last(first, issue(2, 400, "2.3.0")) for first in (FIXED, issue(1, 0, closed=5)))
    assert not verdict.regression and not verdict.decision.same
    assert verdict.decision.rulings[0].chance < 0.6 * plain.decision.rulings[0].chance
    assert not last(FIXED, issue(2, 400, None)).decision.same
    assert last(FIXED, issue(2, 400, "1.7.0")).regression, "the very next line"


def test_a_maintainers_word_is_not_overruled_by_an_old_fix():
    verdict = last(FIXED, issue(2, 400, "2.3.0", says="/crashbot same #1"))
    assert verdict.reply.startswith("**Possible regression:** same crash as #1") and "regression" in verdict.labels


def signed(fixed_in):
    files = {SIGNATURE_FILE: SIGNATURE.replace("widgets 1.4.0", f"widgets {fixed_in}")}
    return Triager(build_profile(files, project="widgets"))


def test_where_a_signature_and_an_issue_name_different_releases_the_reply_names_one():
    verdict = last(FIXED, issue(2, 20, "1.4.5"), triager=signed("1.5.0"))
    assert "which is affected. Upgrade" in verdict.reply and "**Same crash as** #1:" in verdict.reply
    assert "1.4.3" not in verdict.reply and not verdict.regression and "regression" not in verdict.labels
    assert "(fixed in 1.4.3 by #7)" in last(FIXED, issue(2, 20, "1.4.1"), triager=signed("1.4.3")).reply


def test_a_signatures_regression_keeps_its_label_beside_an_issue_with_no_known_fix():
    verdict = last(issue(1, 0, closed=5), issue(2, 20, "1.4.5"), triager=signed("1.4.0"))
    assert "may be a regression" in verdict.reply and verdict.labels == ["crash", "regression"]


def test_a_second_fix_explains_a_return_and_an_open_report_is_named():
    back = issue(2, 20, "1.4.3")
    verdict = last(FIXED, back, issue(3, 30, "1.4.3"))
    assert verdict.regression and "reported again in #2" in render_comment(verdict)
    assert last(FIXED, issue(2, 20, "1.4.1"), issue(3, 30, "1.4.3")).same[0].resolution.ongoing is None
    again = replace(back, state="closed", closed_at=day(22), fixed_in=("1.4.4",), released_at=day(25))
    verdict = last(FIXED, again, issue(3, 30, "1.4.3"))
    assert not verdict.regression and fixes(verdict) == {2: ("1.4.4", "affected")}


@pytest.mark.parametrize(("closed_by", "named"), [("maria", 2), ("user1", 1)])
def test_the_open_report_where_the_work_goes_on(closed_by, named):
    given_up = issue(1, 0, closed=5, state_reason="not_planned", closed_by=closed_by)
    assert last(given_up, issue(2, 3), issue(3, 9)).same[0].number == named


def test_the_maintainers_answer_is_linked():
    settled = issue(1, 0, closed=5, says="Old documents have no gutter. As a workaround, save yours once.")
    assert "](https://github.com/acme/widgets/issues/1#issuecomment-1)" in render_comment(last(settled, issue(2, 9)))


def test_a_correction_holds_for_later_reports():
    assert not last(issue(1, 0, says="/crashbot not-a-crash"), issue(2, 1)).is_crash
    assert fixes(last(issue(1, 0, says="/crashbot fixed-in 1.4.2"), issue(2, 1))) == {1: ("1.4.2", "affected")}
    joined = last(issue(1, 0, text=login_crash()), issue(2, 1, says="/crashbot same #1"), issue(3, 2))
    assert [(each.number, each.others) for each in joined.same] == [(1, (2,))]
    parted = last(issue(1, 0), issue(2, 1, says="/crashbot not #1"), issue(3, 2))
    assert [(each.number, each.others) for each in parted.same] == [(2, ())]


def test_only_a_maintainer_teaches():
    stranger = replace(issue(1, 0), comments=(Comment("/crashbot not-a-crash", "user1"),))
    assert last(stranger, issue(2, 1)).same


def test_no_backtrace_is_asked_for_once_a_maintainer_said_so():
    def requests(says):
        report = issue(1, 0, text=NO_TRACE, says=says)
        return last(report).decision.requests

    assert requests(None) and not requests("/crashbot no-backtrace")


@pytest.mark.parametrize(
    ("version", "fixed_in", "status"),
    [
        ("1.3.0", "1.4.3", "affected"),
        ("1.4.3", "1.4.3", "past-fix"),
        ("1.5.0", "1.5.1", "affected"),
        ("1.6.0", "1.5.1", "past-fix"),
        (None, "1.5.1", "unknown"),
    ],
)
def test_a_signature_takes_a_list_of_fixed_versions(version, fixed_in, status):
    files = {SIGNATURE_FILE: SIGNATURE.replace("widgets 1.4.0", "[widgets 1.5.1, 1.4.3]")}
    verdict = last(issue(1, 0, version), triager=Triager(build_profile(files, project="widgets")))
    assert (verdict.known[0].fixed_in, verdict.known[0].status) == (f"widgets {fixed_in}", status)
    assert verdict.regression == (status == "past-fix")


def test_a_burst_is_three_people_within_two_days():
    assert last(issue(1, 0), issue(2, 30), issue(3, 31), issue(4, 31.5)).burst == 1
    assert last(issue(1, 0), issue(2, 1), issue(3, 3)).burst is None
    assert last(issue(1, 0), issue(2, 1), issue(3, 1.5, author="user2")).burst is None
    assert last(FIXED, issue(2, 20), issue(3, 20.1), issue(4, 20.2)).burst is None
    assert last(FIXED, *(issue(n, 20 + n / 10, "1.4.3") for n in (2, 3, 4))).burst == 2
    theirs = tuple(each.replace("site-packages/widgets", "site-packages/reportlab") for each in export_crash())
    assert last(*(issue(n, n / 10, text=theirs) for n in (1, 2, 3))).burst is None


def test_reports_of_an_answered_mistake_are_no_burst_and_come_after_a_regression():
    settled = issue(11, 21, text=login_crash(), closed=21.1, says="Your profile is empty. Create one, and log in.")
    mistakes = [settled, *(issue(n, 21 + n / 50, text=login_crash()) for n in (12, 13, 14))]
    assert last(*mistakes).same and last(*mistakes).burst is None
    reports = [FIXED, issue(2, 20, "1.4.3"), *mistakes]
    digest = digest_of_file("widgets", reports, TRIAGER, lookup=Archive(reports, []).lookup())
    assert [(each.lead.number, each.burst) for each in rank(digest).fix_first] == [(2, False), (12, False)]


@pytest.mark.parametrize(("version", "waits"), [("1.4.1", False), ("1.4.2", True)])
def test_nobody_waits_for_a_backtrace_from_a_reporter_who_is_told_to_upgrade(version, waits):
    def segfault(version):
        stack = "Fatal Python error: Segmentation fault\n\nCurrent thread 0x7f (most recent call first):\n"
        frames = (f'  File "/env/site-packages/widgets/ink.py", line 9 in {name}\n' for name in ("blit", "draw_page"))
        return "Segfault when a page is drawn", f"widgets=={version}\nAny idea?\n```\n{stack}{''.join(frames)}```"

    fixed = issue(1, 0, text=segfault("1.4.0"), closed=1, fixed_in=("1.4.2",))
    reports = [fixed, issue(2, 3, text=segfault(version))]
    verdict = last(*reports)
    assert verdict.decision.requests == ["native-backtrace"] and ("needs-backtrace" in verdict.labels) == waits
    assert bool(digest_of_file("widgets", reports, TRIAGER, lookup=Archive(reports, []).lookup()).waiting) == waits


def test_a_group_that_came_back_is_led_by_its_regression():
    reports = [FIXED, issue(2, 20, "1.4.1"), issue(3, 21, "1.4.3")]
    digest = digest_of_file("widgets", reports, TRIAGER, lookup=Archive(reports, []).lookup())
    assert rank(digest).fix_first[0].lead.number == 3


def test_a_burst_leads_the_digest_with_its_versions():
    steady = [issue(n, 3 * n, text=login_crash()) for n in range(1, 9)]
    burst = [issue(10 + n, 25 + n / 10, version) for n, version in enumerate(("1.10.0", "1.9.2", "1.10.0"))]
    digest = digest_of_file("widgets", [*steady, *burst], TRIAGER)
    assert [each.lead.number for each in rank(digest).fix_first] == [10, 1]
    group = next(each for each in digest_json(digest)["groups"] if each["id"] == 10)
    assert (group["first_version"], group["own"], group["burst"]) == ("widgets 1.9.2", True, True)
    assert "████ 1 on `1.9.2`<br>████████ 2 on `1.10.0`" in digest_markdown(digest)
    assert "first seen on widgets 1.9.2" in digest_html(digest)


@pytest.mark.parametrize(
    ("pattern", "fits"),
    [("widgets/export.py", True), ("widgets/", True), ("**/exp*.py", True), ("widgets/**", True), ("port.py", False)],
)
def test_a_label_by_path(pattern, fits):
    extraction = TRIAGER.read(issue(1, 0)).extraction
    assert path_label(extraction, {"widgets/auth.py": "auth", pattern: "export"}) == ("export" if fits else None)
