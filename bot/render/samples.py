"""Made-up verdicts that between them reach every branch of the bundled templates, to try a repository's own on."""

from dataclasses import replace

from bot.extract.model import Extraction, Frame, Trace
from bot.verdict import Duplicate, Fix, Note, Request, SignatureMatch, Verdict

_BARE = Extraction(is_crash=True)
_FRAME = Frame("inflate", "libz.so.1", "inflate.c", 40, owner="library", library="zlib")
_NATIVE = Extraction(
    is_crash=True,
    kind="SIGSEGV",
    message="address not mapped",
    traces=[Trace("gdb", [_FRAME], "SIGSEGV", native=True, count=2, origin="comment 1")],
    native_fault=True,
    versions={"demo": "1.0"},
)
_KNOWN = SignatureMatch(
    "empty-archive",
    "likely",
    "affected",
    "Reading an empty archive crashes",
    type="bug",
    cause="The header is read unchecked.",
    fixed_in="demo 1.1",
    workaround="Skip empty archives.",
    sources=("https://example.org/advisory",),
    evidence=("frame `inflate`",),
)
_SYMPTOM = SignatureMatch("timeout", "likely", "unknown", "A timeout", type="symptom", workaround="Send the logs.")
_OPEN = Duplicate(1, "Crash on an empty archive", 0.9, "likely", ("same frame `inflate`",), others=(2, 3))
_CLOSED = replace(_OPEN, number=4, others=(), state="closed", state_reason="completed")
_NOTES = [Note("empty-archive", "Upgrade to demo 1.1."), *(Note(f"rule-{n}", "A version note.") for n in range(4))]
_REQUEST = Request(
    "native-backtrace", "Send a native backtrace", "Run:\n\n```sh\ngdb demo\n```\n\nThen paste it.\n\nA hint."
)

SAMPLES = (
    Verdict(
        9, _NATIVE, [_KNOWN, _SYMPTOM, _SYMPTOM], [_OPEN, _CLOSED], _NOTES, [_REQUEST], {4: Fix("1.1", "affected")}
    ),
    Verdict(
        9, _NATIVE, [replace(_KNOWN, status="past-fix", inferred=True)], [_CLOSED], fixes={4: Fix("0.9", "past-fix")}
    ),
    Verdict(9, _BARE, [replace(_KNOWN, fixed_in=None, type="class")], [_CLOSED], fixes={4: Fix("1.1", "unknown")}),
    Verdict(9, _NATIVE, [replace(_KNOWN, confidence="related")], [replace(_OPEN, confidence="related")]),
    Verdict(None, _BARE, requests=[_REQUEST, _REQUEST]),
)
