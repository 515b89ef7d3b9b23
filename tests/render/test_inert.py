"""Nothing that a reporter writes comes alive in a reply, or makes it too long to post."""

import io
import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.console import Console

from bot.extract.model import Extraction, Frame, Trace
from bot.render.as_json import verdict_json
from bot.render.comment import render_comment
from bot.render.terminal import print_verdict
from bot.report import Report
from bot.verdict import Duplicate, Note, Request, Resolution, SignatureMatch, Verdict
from tests.render.hostile import PAYLOADS, SECRET, hostile, pieces
from tests.render.support import Rendered, concluded, verdict_for

GITHUB_LIMIT = 65_536
OWN_TAGS = {"p", "strong", "code", "pre", "ul", "li", "details", "summary", "a"}


def assert_inert(reply):
    page = Rendered(reply)
    assert page.tags <= OWN_TAGS
    assert not [link for link in page.links if "evil" in link]
    assert not re.search(r"@\w|#4242|GH-\d|evil|:tada:|\$x\$", page.live)
    assert not re.search(r"(?i)duplicate\s+of\W*\d", reply)
    assert "<!--" not in reply
    assert SECRET not in reply
    assert len(reply) < GITHUB_LIMIT - 2000  # room for the service's marker
    assert "What I read" in page.unfolded_lines[-1]


@pytest.mark.parametrize(
    "leak", ["@octocat", "www.evil.test", "<img src=x>", "`Duplicate of #7`", "<!-- x -->", "x" * GITHUB_LIMIT, SECRET]
)
def test_the_check_sees_a_leak(leak):
    harmless = "<details><summary>What I read</summary>\n\n</details>"
    assert_inert(harmless)
    with pytest.raises(AssertionError):
        assert_inert(f"{leak}\n\n{harmless}")


@st.composite
def verdicts(draw):
    """Every field that can hold a reporter's text holds hostile text."""
    texts = draw(st.lists(hostile, min_size=1, max_size=4))

    def text():
        return draw(st.sampled_from(texts))

    frame = Frame(text(), text(), text(), 1, owner="library", library=draw(st.sampled_from([None, "zlib", text()])))
    trace = Trace("gdb", [frame] * 30, text(), text(), native=True, origin=f"attachment {text()}")
    extraction = Extraction(
        title=text(),
        is_crash=True,
        kind=text(),
        message=text(),
        traces=[trace],
        native_fault=draw(st.booleans()),
        versions={text(): text()},
    )
    match = SignatureMatch("known", "likely", "affected", "A known crash", evidence=(text(), text()))
    confidence = draw(st.sampled_from(["likely", "related"]))
    issue = Duplicate(1, text(), 0.9, confidence, (f"same message `{text()}`", text()), state="closed")
    fixed = replace(issue, resolution=Resolution("upgrade", text(), text()))
    return concluded(Verdict(9, extraction, [match, replace(match, id="other")], [fixed, replace(issue, number=2)]))


@settings(max_examples=150)
@given(verdicts())
def test_no_field_of_a_verdict_comes_alive(verdict):
    assert_inert(verdict.reply)
    for ruling in verdict.decision.rulings:
        assert_inert(f"{ruling.claim.text}\n\n<details><summary>What I read</summary>")


def test_rewording_duplicate_of_leaves_code_spans_closed():
    issue = Duplicate(1, "", 0.9, "likely", ("same message `duplicate` of `@octocat`",))
    assert_inert(concluded(Verdict(9, Extraction(is_crash=True), duplicates=[issue])).reply)


@given(verdicts())
def test_a_repositorys_template_gets_inert_values(verdict):
    template = (
        "{% for it in same %}{{ it.title }} {{ it.evidence | join(' ') }} {{ it.fixed_in }} {% endfor %}"
        "{{ crash.kind }} {{ crash.message }} {{ crash.origin }}\n\n{{ sections.details }}"
    )
    assert_inert(render_comment(verdict, {"comment.md": template}))


@given(verdicts())
def test_a_terminal_gets_no_control_characters_and_no_secret(verdict):
    console = Console(file=io.StringIO(), width=4000)
    print_verdict(verdict, console, "report.md")
    assert not re.search(rf"[\x00-\x09\x0b-\x1f\u202e]|{SECRET}", console.file.getvalue())


REPORTS = [
    "$ python train.py {0}\nSegmentation fault (core dumped)",
    "$ {0}=1 torchrun --role {0} train.py\nfailed (exitcode: -11) local_rank: 0",
    "Program received signal SIGSEGV, Segmentation fault.\n#0  0x00007f01 in {0} () from /usr/lib/lib{0}.so\n"
    "#1  0x00007f02 in parse_header (p=0x0) at {0}.c:12\n#2  0x00007f03 in read_archive () at main.c:3",
    'Traceback (most recent call last):\n  File "/v/site-packages/{0}/a.py", line 1, in {0}\n    {0}\n'
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2 GiB {0}",
    "Segmentation fault\n\ntorch==2.1.0+{0}\ntorchvision==0.20.0+{0}\nnumpy==2.0.0\nPython version: 3.13.0{0}",
    "thread 'main' panicked at /registry/src/{0}.rs:4:5:\n{0}\nnote: run with `RUST_BACKTRACE=1` environment variable",
]


def assert_report_is_inert(shape, text):
    """The oldest supported version makes a reply of every report, so that there is always one to check."""
    body, title = shape.format(text), f"Crash {text}"
    settings = "project: {name: demo, oldest_supported: '2.0'}"
    verdict = verdict_for(
        f"demo==1.0\n\n{body}", title=title, earlier=[Report(title, body, number=1)], settings=settings
    )
    assert_inert(verdict.reply)


@pytest.mark.parametrize("shape", REPORTS)
def test_no_payload_in_a_report_comes_alive(shape):
    for payload in PAYLOADS:
        assert_report_is_inert(shape, payload)


@given(st.sampled_from(REPORTS), pieces)
def test_no_mix_of_payloads_in_a_report_comes_alive(shape, text):
    assert_report_is_inert(shape, text)


def test_the_longest_texts_that_data_files_allow_still_fit():
    long = "word " * 5000
    match = SignatureMatch(
        "a", "likely", "affected", long, cause=long, workaround=long, sources=("https://a.test",) * 99
    )
    verdict = Verdict(
        9,
        Extraction(is_crash=True, versions={f"package-{n}": "1.0" for n in range(5000)}),
        [replace(match, id=f"a{n or ''}") for n in range(20)],
        notes=[Note(id, long) for id in ("a", *map(str, range(20)))],
        requests=[Request(str(n), long, long) for n in range(20)],
    )
    assert_inert(concluded(verdict).reply)


def test_json_repeats_no_secret():
    body = f'Traceback (most recent call last):\n  File "a.py", line 1, in login\nValueError: bad token {SECRET}'
    verdict = verdict_for(body, earlier=[Report(f"Fails with {SECRET}", body, number=1)])
    assert verdict.duplicates
    assert SECRET not in json.dumps(verdict_json(verdict))
