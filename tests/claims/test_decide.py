"""The policy, as tables against `decide`."""

from dataclasses import dataclass, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.claims import propose
from bot.claims.decide import Policy, decide
from bot.claims.kinds import Kind, kinds
from bot.decision import Claim
from bot.render import comment
from bot.render.as_json import verdict_json
from bot.report import Report
from bot.settings import SaySettings
from tests.render.support import verdict_for
from tests.support.samples import LAUNCHER_DUMP, NO_TRACE, QUESTION, crash

SURE = "a maintainer said so"
SAME = Claim("same:1", "same", None, authority=SURE)
RELEASE = Claim("release:1", "release", None, depends_on=("same:1",), authority=SURE)
KNOWN = Claim("known:a", "known", None, authority=SURE)


def outcomes(*claims, **policy):
    return {each.claim.key: each.outcome for each in decide(claims, Policy(**policy)).rulings}


@pytest.mark.parametrize(
    ("claims", "policy", "expected"),
    [
        ((RELEASE, SAME), {}, {"same:1": "said", "release:1": "said"}),
        ((SAME, RELEASE), {"switched_off": ["matches"]}, {"same:1": "dropped", "release:1": "dropped"}),
        ((SAME, RELEASE), {"barred": {"same:1": "rejected"}}, {"same:1": "dropped", "release:1": "dropped"}),
        ((RELEASE,), {}, {"release:1": "dropped"}),
        ((SAME, replace(SAME, key="same:2")), {}, {"same:1": "said", "same:2": "dropped"}),
        ((replace(SAME, objection="no"), replace(SAME, key="same:2")), {}, {"same:1": "dropped", "same:2": "said"}),
        ((replace(SAME, yields_to=("known:a",)), KNOWN), {}, {"known:a": "said", "same:1": "dropped"}),
        ((replace(SAME, yields_to=("known:a",)), KNOWN), {"switched_off": ["known_crashes"]}, {"known:a": "dropped", "same:1": "said"}),
    ],
)  # fmt: skip
def test_rulings(claims, policy, expected):
    assert outcomes(*claims, **policy) == expected


def test_nothing_is_looked_up_for_a_claim_that_is_switched_off():
    claims = [replace(SAME, questions=("about the match",)), replace(KNOWN, questions=("about the crash",))]
    assert decide(claims, Policy(switched_off=["matches"])).questions == ("about the crash",)


def test_every_kind_has_a_switch_and_a_template():
    for kind in kinds().values():
        assert kind.switch in SaySettings.model_fields and comment._bundled(f"{kind.template}.md")


SWITCHES = sorted({kind.switch for kind in kinds().values()})
REPORTS = [crash(1), crash(2), NO_TRACE, QUESTION, ("The launcher dies", LAUNCHER_DUMP)]
TEMPLATES = [
    None,
    "",
    "{{ sections.known }}",
    "{% if answered %}See our FAQ.{% endif %}",
    "{{ sections.requests }}",
    "Hello.",
]


@given(st.sampled_from(REPORTS), st.sets(st.sampled_from(SWITCHES)), st.sampled_from(TEMPLATES), st.booleans())
def test_there_is_a_reply_exactly_when_a_claim_is_said(report, off, template, has_copy):
    title, body = report
    verdict = verdict_for(
        body,
        title=title,
        earlier=[Report(title, body, 1)] * has_copy,
        settings=f"say: {{{', '.join(f'{key}: false' for key in sorted(off))}}}",
        templates={} if template is None else {"comment.md": template},
    )
    data = verdict_json(verdict)
    said = [claim for claim in data["claims"] if claim["outcome"] == "said"]
    assert (data["reply"] is None) == (not said)
    assert all(claim["outcome"] == "dropped" for claim in data["claims"] if kinds()[claim["kind"]].switch in off)
    assert ("possible-duplicate" in data["labels"]) == any(claim["kind"] == "same" for claim in said)
    assert ("needs-backtrace" in data["labels"]) == any(claim["key"] == "request:native-backtrace" for claim in said)


def test_a_claim_that_the_templates_leave_out_is_dropped():
    verdict = verdict_for(LAUNCHER_DUMP, templates={"comment.md": "{{ sections.known }}"})
    [request] = [each for each in verdict.decision.rulings if each.claim.key == "request:native-backtrace"]
    assert (request.outcome, request.reason) == ("dropped", "the repository's templates leave it out")
    assert verdict.reply.startswith("**Known crash") and "needs-backtrace" not in verdict.labels


def test_a_new_kind_needs_only_a_proposer_a_row_and_a_template(monkeypatch):
    @dataclass(frozen=True)
    class Depth:
        frames: int
        innermost: str

    def depth(case):
        frames = case.findings.traces[0].frames
        yield Claim("depth", "depth", Depth(len(frames), f"@{frames[0].function}"), authority=SURE)

    template = "{% for it in claims.depth %}It is {{ it.frames }} deep, in {{ it.innermost }}.{% endfor %}"
    bundled = comment._bundled
    monkeypatch.setattr(propose, "PROPOSERS", [*propose.PROPOSERS, depth])
    monkeypatch.setitem(kinds(), "depth", Kind(switch="notes", most=1, template="depth", section="notes"))
    monkeypatch.setattr(comment, "_bundled", lambda name: template if name == "depth.md" else bundled(name))
    title, body = crash(1)
    assert verdict_for(body, title=title).reply.startswith("It is 7 deep, in `@")
    assert verdict_for(body, title=title, settings="say: {notes: false}").reply is None
