"""What the bot says once the reporter has answered its request for a backtrace."""

import pytest

from bot.match.index import Index
from bot.report import Comment, Report
from tests.extract.test_images import MACOS
from tests.knowledge.requests.test_choose import UNNAMED
from tests.knowledge.requests.test_failed_attempts import LINUX, NO_STACK
from tests.render.support import Rendered, command_in, verdict_for
from tests.support.profiles import triage, triager
from tests.support.stripped import BUILD, gdb_answer

STRICT = "say: {floor: 0.99}"
REQUEST = "request:native-backtrace"
ANSWER = f"```\n{gdb_answer(0x1148, 0x1195)}```"
SANITIZED = f"==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n#0 0x7f63dc301a2b  (/lib/libcodec.so+0x1a2b) (BuildId: {BUILD})"


def outcomes(verdict):
    return {each.claim.key: each.outcome for each in verdict.decision.rulings if each.claim.kind != "library"}


@pytest.mark.parametrize("attempt", [NO_STACK, UNNAMED, "bash: gdb: command not found", "I cannot install gdb."])
def test_the_remedy_for_a_failed_attempt_is_not_held(attempt):
    assert outcomes(verdict_for(LINUX, settings=STRICT)) == {REQUEST: "held"}
    assert outcomes(verdict_for(LINUX, comments=[attempt], settings=STRICT)) == {REQUEST: "said"}


@pytest.mark.parametrize(("link", "expected"), [("", True), ("[gdb.txt](https://example.org/gdb.txt)", False)])
def test_an_attached_attempt_is_an_answer_unless_it_came_with_the_report(link, expected):
    report = Report("It crashes", f"{LINUX}\n\n{link}", comments=(Comment(NO_STACK, attachment="gdb.txt"),))
    assert bool(triage(triager(STRICT), report, Index()).reply) == expected


def test_an_attempt_in_the_report_itself_answers_nobody():
    assert verdict_for(f"{LINUX}\n{UNNAMED}", comments=["Any news?"], settings=STRICT).reply is None


def test_talk_of_gdb_in_a_comment_does_not_withdraw_the_request():
    first = verdict_for(LINUX).reply
    assert "gdb" in first
    assert verdict_for(LINUX, comments=["I will get you the gdb backtrace on Monday."]).reply == first


@pytest.mark.parametrize(("body", "comments"), [(LINUX, [ANSWER]), (f"{LINUX}\n{ANSWER}", []), (LINUX, [SANITIZED])])
def test_a_stripped_answer_gets_thanks_and_the_maintainer_a_folded_command(body, comments):
    verdict = verdict_for(body, comments=comments, settings=STRICT)
    assert outcomes(verdict) == {"symbols": "said"}
    unfolded = Rendered(verdict.reply).unfolded
    assert unfolded.startswith("Thank you") and "--symbols" not in unfolded
    assert command_in(verdict.reply).startswith("bot classify --symbols") and BUILD[:12] in verdict.reply


def test_a_macos_report_gets_the_command_that_reads_a_dsym():
    assert "`atos -i -o YOUR.dSYM -offset 0x1a2b 0x1b00`" in verdict_for(LINUX, comments=[MACOS]).reply


def test_build_ids_that_nobody_asked_for_start_no_comment():
    assert outcomes(verdict_for(SANITIZED)) == {"symbols": "held"}


def test_no_command_is_offered_where_there_is_nothing_to_name():
    assert outcomes(verdict_for(LINUX, comments=[gdb_answer(0x1148, build="None")])) == {}
