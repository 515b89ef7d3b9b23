from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.fixes.commands import Corrections, corrections_of, parse
from bot.fixes.graph import TracedFix
from bot.fixes.sources import known_fix
from bot.report import Comment, Report
from bot.text.references import Reference
from bot.text.releases import Releases

NOON = datetime(2024, 3, 1, 12, tzinfo=UTC)
RELEASES = Releases(dict.fromkeys(("1.4.0", "1.4.2", "1.4.3", "1.4.4", "1.5.0"), NOON), complete=True)
CLOSED = Report("Crash", number=5, author="alice", state="closed", state_reason="completed", closed_at=NOON)
TRACED_FIX = TracedFix("abc1234", NOON, 7, ("1.4.3",))


def versions(said=None, traced_fix=None, taught=(), releases=RELEASES, by_maintainer=True, **fields):
    report = replace(CLOSED, comments=(Comment(said, "maria", by_maintainer),) if said else (), **fields)
    fix = known_fix(report, traced_fix, taught, releases, ["widgets"])
    return fix and " ".join(each.shown for each in fix.versions)


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("Fixed in 1.4.3.", "1.4.3"),
        ("Thanks! This was resolved as of `v1.4.3` and 1.5.0", "1.4.3 1.5.0"),
        ("fixed in widgets [1.4.3](https://example.com/notes)", "1.4.3"),
        ("The fix has been released in version 1.4.3", "1.4.3"),
        ("Fixed by #7, released in 1.4.3", "1.4.3"),
        ("Fixed! in 1.4.3", "1.4.3"),
        ("Is this fixed in 1.4.3?", None),
        ("This is not fixed in 1.4.3", None),
        ("I thought we fixed this in 1.4.3. Can you check?", None),
        ("It is fixed in numpy 1.26.0", None),
        ("Fixed in 1.26.0 of numpy.", None),
        ("This is a numpy bug. It was fixed in 1.4.3.", None),
        ("That is a bug in Qt, fixed in 1.4.3.", None),
        ("Update pillow: they fixed it in 1.4.3", None),
        ("Pillow fixed this in 1.4.3", None),
        ("Caused by glibc. Fixed in 1.4.3.", None),
        ("This is a numpy bug. We worked around it, so it is fixed in widgets 1.4.3.", "1.4.3"),
        ("That was a bug in the exporter, fixed in 1.4.3.", "1.4.3"),
        ("A known issue, fixed in 1.4.3. Please upgrade to v1.4.3, and reopen if it still crashes.", "1.4.3"),
        ("We fixed it in 1.4.3. Please update widgets.", "1.4.3"),
        ("~~Fixed in 1.4.3~~", None),
        ("Fixed in 1.4.3.\n\nEdit: it is not fixed.", None),
        ("> Fixed in 1.4.3\n\nSays who", None),
        ("```\nFixed in 1.4.3\n```", None),
    ],
)
def test_a_maintainers_word(said, expected):
    assert versions(said) == expected
    assert versions(said, by_maintainer=False) is None


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"milestone": "v1.4.3"}, "1.4.3"),
        ({"milestone": "Release 1.5"}, "1.5"),
        ({"milestone": "1.6.0"}, None),
        ({"milestone": "1.6.0-rc1", "releases": Releases()}, "1.6.0rc1"),
        ({"milestone": "1.4.3", "state_reason": "not_planned"}, None),
        ({"milestone": "1.4.3", "state": "open"}, None),
        ({"milestone": "1.4.3", "closed_by": "maria"}, "1.4.3"),
        ({"milestone": "1.4.3", "closed_at": NOON + timedelta(days=90)}, None),
        *(({"milestone": "1.4.3", "closed_by": each}, None) for each in ("alice", "stale[bot]", "k8s-triage-robot")),
        *(({"milestone": each, "releases": Releases()}, None) for each in ("Sprint 24.1", "2.x", "2.4 or 2.5")),
    ],
)
def test_a_milestone_counts_once_it_is_released(fields, expected):
    assert versions(**fields) == expected


def test_the_best_source_wins():
    assert versions("Fixed in 1.4.2", TRACED_FIX, ["1.4.4"], milestone="1.5.0") == "1.4.4"
    assert versions("Fixed in 1.5.0", TRACED_FIX, milestone="1.4.0") == "1.4.3"
    assert versions("Fixed in 1.4.2", milestone="1.5.0") == "1.4.2"
    assert versions("Fixed in 1.4.2", closing_commit="unknown") == "1.4.2"
    assert versions(fixed_in=("widgets-1.4.3",), state_reason=None) == "1.4.3"


def test_sources_that_disagree_claim_nothing():
    unreleased = replace(TRACED_FIX, versions=())
    assert versions("Fixed in 1.4.2", TRACED_FIX) is None
    assert versions(traced_fix=TRACED_FIX, fixed_in=("1.4.0",)) is None
    assert versions("Fixed in 1.5.0", unreleased) is None
    assert versions("Fixed in 1.6.0", unreleased) == ""
    assert versions("Fixed in 1.4.3", replace(unreleased, reverted=True), milestone="1.4.3") is None


@pytest.mark.parametrize(
    ("later", "stands"),
    [
        ("This is not fixed in 1.4.3", False),
        ("That didn\u2019t fix it.", False),
        ("I can still reproduce this on 1.4.4.", False),
        ("The fix did not make it into 1.4.3.", False),
        ("The fix was reverted.", False),
        ("Sorry, I meant 1.4.4", False),
        ("It still crashes on 1.4.2, of course.", True),
        ("Please reopen if it is not fixed for you.", True),
        ("Is it still happening?", True),
    ],
)
def test_a_later_denial_cancels_every_source(later, stands):
    def fix(*bodies, traced_fix=None, taught=(), by_maintainer=True, **fields):
        comments = [Comment(each, "maria", True, created_at=NOON) for each in bodies]
        comments.append(Comment(later, "maria", by_maintainer, created_at=NOON + timedelta(days=1)))
        return known_fix(replace(CLOSED, comments=tuple(comments), **fields), traced_fix, taught, RELEASES, [])

    assert bool(fix("Should be fixed in 1.4.3")) == bool(fix("Fixed in 1.4.3", milestone="1.4.3")) == stands
    assert bool(fix("/crashbot fixed-in 1.4.3", taught=["1.4.3"])) == stands
    assert bool(fix(traced_fix=TRACED_FIX)) == bool(fix(milestone="1.4.3")) == stands
    assert fix("Fixed in 1.4.3", by_maintainer=False)


@pytest.mark.parametrize(
    ("body", "corrections"),
    [
        ("/crashbot same as #12.", Corrections(same=12)),
        ("/crashbot same https://github.com/acme/widgets/issues/12#issuecomment-3", Corrections(same=12)),
        ("/crashbot same other/widgets#12", Corrections(elsewhere=((Reference.read("other/widgets#12"), True),))),
        ("/crashbot same #12\r\n/crashbot not #12 and #13", Corrections(apart=frozenset({12, 13}))),
        ("/crashbot fixed-in v1.4.3, 1.5.1 thanks to 2 people", Corrections(fixed_in=("1.4.3", "1.5.1"))),
        ("/Crashbot fixed in widgets `1.4.3`", Corrections(fixed_in=("1.4.3",))),
        ("/crashbot fixed-in the next release", Corrections()),
        ("/crashbot not a crash\n/crashbot no-backtrace", Corrections(not_a_crash=True, no_backtrace=True)),
        ("Try /crashbot not-a-crash\n```\n/crashbot no-backtrace\n```", Corrections()),
    ],
)
def test_what_commands_teach(body, corrections):
    assert corrections_of(parse(body, "acme/widgets")) == corrections
