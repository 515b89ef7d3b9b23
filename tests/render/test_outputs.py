"""The JSON verdict and the terminal view."""

import io
import json

from rich.console import Console

from bot.render.as_json import verdict_json
from bot.render.samples import SAMPLES
from bot.render.terminal import print_verdict
from bot.verdict import Verdict
from tests.render.support import command_in, concluded, verdict_for

SAID = {
    kind: [claim.subject for claim in SAMPLES[0].decision.said(kind)] for kind in ("known", "same", "note", "request")
}
FULL = concluded(Verdict(9, SAMPLES[0].extraction, *SAID.values()))


def shown(verdict, width=100):
    console = Console(file=io.StringIO(), width=width)
    print_verdict(verdict, console, "report.md")
    return console.file.getvalue()


def test_json_has_the_published_fields():
    data = json.loads(json.dumps(verdict_json(FULL)))
    frame = {"function": "inflate", "module": "libz.so.1", "file": "inflate.c", "line": 40, "noise": False}
    published = [
        (data, {"schema": 1, "number": 9, "is_crash": True, "kind": "SIGSEGV", "versions": {"demo": "1.0"}}),
        (data["traces"][0], {"format": "gdb", "kind": "SIGSEGV", "message": None, "count": 2}),
        (data["traces"][0]["frames"][0], frame),
        (data["signatures"][0], {"id": "empty-archive", "confidence": "likely", "status": "affected"}),
        (data["duplicates"][0], {"number": 1, "title": "Crash on an empty archive", "score": 0.9}),
        (data["duplicates"][0], {"confidence": "likely", "evidence": ["same frame `inflate`"]}),
        (data["claims"][0], {"key": "known:empty-archive", "outcome": "said"}),
        (data["notes"][0], {"id": "empty-archive", "text": "Upgrade to demo 1.1."}),
        (data["requests"][0], {"id": "native-backtrace", "text": FULL.requests[0].text}),
    ]
    for found, expected in published:
        assert {key: found[key] for key in expected} == expected
    assert data["reply"] == FULL.reply and data["reply"].startswith("**Known crash")


def test_what_is_no_crash_has_no_reply():
    verdict = verdict_for("It would be easier on the eyes.", title="Add a dark theme")
    data = verdict_json(verdict)
    assert (data["is_crash"], data["kind"], data["traces"], data["reply"]) == (False, None, [], None)
    assert shown(verdict).startswith("report.md: not a crash\n")


def test_the_terminal_shows_every_finding():
    text = shown(FULL)
    for expected in (
        "SIGSEGV",
        "inflate  inflate.c:40",
        "zlib",
        "demo 1.0",
        "Fixed in demo 1.1",
        "#1 (open) and 2 more",
    ):
        assert expected in text
    assert text.endswith("The bot would comment.\n")


def test_a_command_is_never_wrapped():
    verdict = verdict_for("```\n$ python a.py --layers 24\nSegmentation fault (core dumped)\n```")
    assert all(line in shown(verdict, width=40) for line in command_in(verdict.requests[0].text).split("\n"))
