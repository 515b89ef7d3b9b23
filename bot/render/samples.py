"""Made-up verdicts that between them reach every branch of the bundled templates, to try a repository's own on."""

from dataclasses import replace

from bot.decision import Claim, Decision, Ruling
from bot.extract.fault import LibraryFault
from bot.extract.images import StrippedBuild
from bot.extract.model import Extraction, Frame, Trace
from bot.report import Comment, Report
from bot.source.model import PlacedFrame, Placement, Revision
from bot.verdict import Answer, Duplicate, NeighbourMatch, Note, Request, Resolution, SignatureMatch, Verdict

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
_COMMENT = "https://example.org/acme/demo/issues/4#issuecomment-1"
_UPGRADE = replace(_CLOSED, resolution=Resolution("upgrade", "1.1", "1.0", pull_request=5))
_BACK = replace(_CLOSED, resolution=Resolution("regression", "0.9", "1.0", commit="1a2b3c4", ongoing=6))
_ASK = replace(_CLOSED, resolution=Resolution("ask", "1.1", fix_url=_COMMENT))
_WAITING = replace(_CLOSED, resolution=Resolution("unreleased", pull_request=5))
_NOTES = [Note("empty-archive", "Upgrade to demo 1.1."), *(Note(f"rule-{n}", "A version note.") for n in range(4))]
_REQUEST = Request(
    "native-backtrace", "Send a native backtrace", "Run:\n\n```sh\ngdb demo\n```\n\nThen paste it.\n\nA hint."
)

_LIBRARY = LibraryFault("zlib", _FRAME, _FRAME, is_fatal=True)
_ANSWER = Answer(Report("Crash", number=4), Comment("Skip it.", url=_COMMENT), "named", "Skip it.")
_PLACED = PlacedFrame("inflate.c", 40, "1a" * 20, "1.0", None, (Revision("5d" * 20, 0, "1.1", 5),))


def saying(extraction: Extraction, **subjects: list[object]) -> Verdict:
    """Make a verdict that says a claim about each subject, by kind."""
    claims = (Claim(kind, kind, subject) for kind, some in subjects.items() for subject in some)
    return Verdict(9, extraction, decision=Decision(tuple(Ruling(claim, "said", 1, "") for claim in claims)))


SAMPLES = (
    saying(_NATIVE, known=[_KNOWN, _SYMPTOM, _SYMPTOM], same=[_OPEN], note=[*_NOTES], request=[_REQUEST]),
    saying(_NATIVE, known=[replace(_KNOWN, status="past-fix", inferred=True)], same=[_BACK], release=[_BACK]),
    saying(_BARE, known=[replace(_KNOWN, fixed_in=None, type="class")], same=[_ASK], release=[_ASK]),
    *(saying(_BARE, same=[issue], release=[issue]) for issue in (_UPGRADE, _WAITING)),
    saying(_NATIVE, library=[_LIBRARY]),
    *(saying(_NATIVE, symbols=[StrippedBuild("libz.so.1", "71ef", *it)]) for it in ((), ["f"], ["", "atos"])),
    saying(_NATIVE, same=[_CLOSED], answer=[_ANSWER], source=[Placement((_PLACED,))]),
    saying(_BARE, request=[_REQUEST, _REQUEST]),
    *(
        saying(_NATIVE, elsewhere=[NeighbourMatch("acme/zlib", "https://github.com/acme/zlib", issue, "zlib")])
        for issue in (_OPEN, _UPGRADE, _BACK, _ASK, _WAITING)
    ),
)
