"""A reporter who upgrades, and still has the crash, has a new version."""

import pytest

from bot.profile import read_profile
from bot.report import Comment, Report
from bot.triage import Triager

BODY = "fastops 1.4.1, torch 2.3.0, Python 3.11.7\n\nSegmentation fault (core dumped)"


def versions(*comments):
    report = Report("Segfault in amax", BODY, author="jo", comments=comments)
    return Triager(read_profile(None, "fastops")).read(report).extraction.versions


@pytest.mark.parametrize(
    "said",
    [
        "I upgraded to fastops 1.4.2 and it still crashes:\n```\nSegmentation fault\n```",
        "Upgraded to 1.4.2, same crash.",
        "I updated fastops from 1.4.1 to `v1.4.2`. The problem persists.",
        "It still happens on 1.4.2.",
        "Still crashes with fastops==1.4.2",
        "Same error with version 1.4.2",
        "Tried 1.4.2, no luck",
        "After upgrading to the latest release (1.4.2) I still get this.",
        "> please upgrade to 1.4.3\n\nI upgraded to 1.4.2 but that didn\u2019t help",
    ],
)
def test_the_new_version_replaces_the_old(said):
    assert versions(Comment(said, "jo")) == versions() | {"fastops": "1.4.2"}


@pytest.mark.parametrize(
    "said",
    [
        "I upgraded to 1.4.2 and it works now. I still have a question, though.",
        "I haven't upgraded to 1.4.2, so it still crashes.",
        "If I upgrade, will it still crash on 1.4.2?",
        "It still crashes on 1.4.0.",
        "I updated my driver and it still crashes.",
        "I updated the description. It still crashes.",
        "I upgraded to Ubuntu 24.04 and it still crashes.",
        "> I upgraded to 1.4.2 and it still crashes\n\nDid you?",
    ],
)
def test_other_words_change_nothing(said):
    assert versions(Comment(said, "jo"))["fastops"] == "1.4.1"


def test_only_the_reporter_says_what_the_reporter_runs():
    said = "I upgraded to fastops 1.4.2 and it still crashes."
    assert versions(Comment(said, "sam"), Comment(said, "maria", by_maintainer=True))["fastops"] == "1.4.1"


def test_a_dependency_is_followed_too():
    assert versions(Comment("I upgraded torch to 2.4.0 and it still crashes.", "jo")) == versions() | {"torch": "2.4.0"}


def test_after_an_upgrade_to_no_stated_version_none_is_known_until_it_is_stated():
    vague = Comment("I upgraded and it still crashes.", "jo")
    assert "fastops" not in versions(vague)
    assert versions(vague, Comment("It still crashes on 1.5.0.", "jo"))["fastops"] == "1.5.0"
    assert versions(vague, Comment("I have fastops 1.5.0", "jo"))["fastops"] == "1.5.0"
