"""The chances: their fit to the committed table, the floor, and what votes do to them."""

import pytest

from benchmarks.claims import fit
from bot.claims.calibration import UNMEASURED, Vote, learned_shifts
from bot.claims.decide import Feedback, Policy, decide
from bot.claims.votes import VOTES_FILE, parse_votes
from bot.decision import Claim, seal_of_key
from bot.errors import InputError
from bot.profile import build_profile
from bot.report import Report
from bot.triage import Triager
from tests.match.support import COUPON, FONT, issue
from tests.render.support import Rendered, verdict_for
from tests.support.profiles import triage, triager
from tests.support.samples import NO_TRACE

TABLE = fit.read_table() + fit.read_table(fit.ANSWERS)
UNKNOWN = Claim("library", "library", None, text="It is inside zlib.")


def test_the_shipped_weights_are_those_that_the_table_gives():
    assert fit.with_weights(fit.KINDS.read_text(), TABLE) == fit.KINDS.read_text()


@pytest.mark.parametrize(
    ("kind", "right", "keeps"),
    [("same", 0.82, 0.12), ("known", 0.85, 0.5), ("answer", 0.83, 0.4), ("backtrace", 0.6, 0.45)],
)
def test_precision_on_trackers_that_are_left_out_of_the_fit(kind, right, keeps):
    _, found_right, found_keeps = fit.at_the_floor(TABLE, kind)
    assert found_right >= right and found_keeps >= keeps


@pytest.mark.parametrize("model", [False, True])
@pytest.mark.parametrize("body", [COUPON, FONT])
def test_a_plain_copy_is_said_under_any_title(body, model):
    pipeline = triager("project: {name: shop}", model=model)
    verdict = triage(pipeline, issue(9, body, "Cannot pay"), pipeline.index([issue(1, body, "Checkout is broken")]))
    assert verdict.decision.same == [1]


def test_one_message_about_two_different_names_is_not_said_to_be_one_crash():
    def report(number, package):
        lines = f'File "/venv/site-packages/sprocket/core.py", line 7, in <module>\n    from {package} import spin'
        error = f"ImportError: cannot import name 'spin' from '{package}'"
        return issue(number, f"Traceback (most recent call last):\n  {lines}\n{error}", f"Importing {package} fails")

    pipeline = triager(model=True)
    assert triage(pipeline, report(2, "doodad"), pipeline.index([report(1, "gadget")])).decision.same == []


def ruling(claim=UNKNOWN, floor=0.8, **feedback):
    return decide([claim], Policy(floor, feedback=Feedback(**feedback))).rulings[0]


def test_a_kind_without_labels_is_held_until_the_floor_is_lowered_or_it_has_earned_more():
    assert (ruling().outcome, ruling().chance) == ("held", UNMEASURED)
    assert ruling(floor=0.5).outcome == "said"
    assert ruling(votes=(Vote("library", UNMEASURED, True),) * 3).outcome == "held"
    assert ruling(votes=(Vote("library", UNMEASURED, True),) * 30).outcome == "said"
    assert ruling(votes=(Vote("same", UNMEASURED, True),) * 30).chance == UNMEASURED


def test_wrong_claims_cost_the_bot_its_say_and_expected_answers_move_nothing():
    assert learned_shifts((Vote("same", 0.85, False),) * 5)["same"] < -1
    assert learned_shifts((Vote("same", 0.8, True),) * 8 + (Vote("same", 0.8, False),) * 2) == {"same": 0}


def test_a_maintainers_word_outranks_the_floor_and_a_second_opinion():
    assert ruling(floor=1, words=[(UNKNOWN.seal, True)]).outcome == "said"
    assert (
        ruling(Claim("library", "library", None, text="Other words."), words=[(UNKNOWN.seal, True)]).outcome == "held"
    )
    assert ruling(Claim("library", "library", None, authority="theirs", shift=-9), floor=1).outcome == "said"
    assert (
        ruling(Claim("library", "library", None, shift=9), words=[(seal_of_key("library"), False)]).outcome == "dropped"
    )


def test_a_repositorys_own_signature_is_above_any_floor():
    files = {"jam.yml": "title: A jam\nmatch: {message: widget jammed}"}
    verdict = verdict_for("```\nRuntimeError: widget jammed\n```", files=files, settings="say: {floor: 1}")
    assert verdict.reply.startswith("**Known crash:** A jam")


def test_the_request_for_a_backtrace_is_one_line_with_its_command_folded():
    reply = verdict_for(NO_TRACE[1], title=NO_TRACE[0]).reply
    assert "gdb" in reply and len(Rendered(reply).unfolded_lines) == 2


def test_votes_from_a_back_test_give_a_head_start():
    lines = "".join(f"  - {{issue: {n}, claim: x, kind: backtrace, estimate: 0.5, right: false}}\n" for n in range(20))
    pipeline = Triager(build_profile({VOTES_FILE: f"format: 1\nvotes:\n{lines}"}))
    assert triage(pipeline, Report(*NO_TRACE), pipeline.index([])).reply is None
    with pytest.raises(InputError, match=r"votes\.yml:2: .*estimate"):
        parse_votes("votes:\n  - {issue: 1, claim: x, kind: same, estimate: 7, right: true}")


def test_a_known_crash_that_is_held_shows_its_evidence():
    body = "```\nImportError: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by /x/_C.so)\n```"
    [held] = verdict_for(body, settings="say: {floor: 1}").decision.held
    assert held.claim.text.startswith("**Known problem:**") and "GLIBC_2.34" in held.claim.text
