"""A program written against this release's Python API. It fails with a traceback if a later release breaks it."""

import dataclasses
from datetime import UTC, datetime
from pathlib import Path

import bot

HERE = Path(__file__).parent
TEXT, NUMBER = (str, type(None)), (int, type(None))


def has(value, **types):
    for name, kind in types.items():
        assert isinstance(getattr(value, name), kind), f"{type(value).__name__}.{name} is {getattr(value, name)!r}"


def reports():
    now = datetime(2024, 4, 1, tzinfo=UTC)
    fields = {"body": "A log", "author": "bob", "by_maintainer": False, "attachment": "run.log"}
    comment = bot.Comment(**fields)
    assert comment == bot.Comment(*fields.values())
    assert all(getattr(comment, name) == value for name, value in fields.items())
    fields = {"title": "A title", "body": "A body", "number": 20, "created_at": now, "author": "alice"}
    fields |= {"comments": (comment,), "state": "closed", "state_reason": "duplicate", "closed_at": now}
    fields |= {"milestone": "1.3.0", "duplicate_of": 4}
    report = bot.Report(**fields)
    assert report == bot.Report(*fields.values())
    assert all(getattr(report, name) == value for name, value in fields.items())
    assert report.is_stranger(comment=comment)
    assert not report.is_stranger(bot.Comment("Nobody's"))
    assert dataclasses.replace(bot.Report("A title"), number=3).number == 3


def errors():
    assert issubclass(bot.InputError, bot.BotError) and issubclass(bot.BotError, Exception)
    assert (bot.BotError.exit_status, bot.InputError.exit_status) == (1, 2)
    for read in (bot.read_report, bot.read_issues, lambda path: bot.Classifier(signatures=path)):
        try:
            read(HERE / "missing")
        except bot.InputError as error:
            assert "missing" in str(error)
        else:
            raise AssertionError("a missing file was read")


def extraction(found):
    has(found, title=str, text=str, prose=str, is_crash=bool, kind=TEXT, message=TEXT, traces=list, native_fault=bool)
    has(found, hang=bool, images=int, versions=dict, readings=dict, decisions=list, warnings=list)
    has(found, needs_native_backtrace=bool)
    has(found.readings["gizmo"], name=str, version=str, source=str, origin=str, line=int)
    trace = found.primary
    assert trace is found.traces[0]
    has(trace, frames=list, message=TEXT, count=int, truncated=bool, by_stranger=bool, first_line=int, last_line=int)
    assert (trace.format, trace.kind, trace.native) == ("gdb", "SIGSEGV", True)
    assert (trace.role, trace.quality, trace.origin) == ("fault", "usable", "body")
    frame = trace.frames[0]
    has(frame, module=TEXT, source=TEXT, identity=str, noise=bool, owner=str, library=TEXT, meaningful=bool)
    assert (frame.function, frame.file, frame.line) == ("archive_read_header", "src/archive.c", 40)


def findings(verdict):
    has(verdict, number=NUMBER, signatures=list, duplicates=list, notes=list, requests=list, fixes=dict, traces=list)
    assert (verdict.is_crash, verdict.kind, verdict.versions["gizmo"]) == (True, "SIGSEGV", "1.2.0")
    match = verdict.signatures[0]
    assert (match.id, match.confidence, match.status) == ("empty-archive", "likely", "affected")
    assert (match.specific, match.symptom, match.inferred) == (True, False, True)
    assert (match.fixed_in, match.request) == ("gizmo 1.4.0", "archive-listing")
    has(match, title=str, cause=str, workaround=str, sources=tuple, evidence=tuple)
    issue = verdict.duplicates[0]
    assert issue.number in (4, 5, 6) and issue.confidence == "likely" and 0 <= issue.score <= 1
    has(issue, title=str, score=float, evidence=tuple, others=tuple, state=str, state_reason=TEXT, milestone=TEXT)
    has(verdict.notes[0], id=str, text=str)
    has(verdict.requests[0], id=str, summary=str, text=str)
    names = ("number", "extraction", "signatures", "duplicates", "notes", "requests", "fixes")
    fields = {name: getattr(verdict, name) for name in names}
    assert bot.Verdict(**fields) == bot.Verdict(*fields.values())


def main():
    exports = {"BotError", "Classifier", "Comment", "InputError", "Report", "Verdict", "read_issues", "read_report"}
    assert exports <= set(bot.__all__)
    reports()
    errors()
    earlier = bot.read_issues(str(HERE / "issues.jsonl"))
    assert earlier == bot.read_issues(path=HERE / "issues.jsonl", without=[HERE / "report.md"])
    assert [report.number for report in earlier] == list(range(1, 11))
    assert earlier[1].comments[0].by_maintainer and earlier[4].duplicate_of == 4
    report = bot.read_report(path=HERE / "report.md")
    assert report == bot.read_report(str(HERE / "report.md"))

    classifier = bot.Classifier(iter(earlier), checkout=HERE / "checkout")
    verdict = classifier.classify(report=report, top=1)
    assert isinstance(verdict, bot.Verdict) and len(verdict.duplicates) == 1
    extraction(verdict.extraction)
    findings(verdict)
    assert "comment.md" in classifier.templates
    assert classifier.comment(verdict=verdict).startswith("From our own templates.")
    assert classifier.as_json(verdict=verdict)["reply"] == classifier.comment(verdict)
    assert classifier.comment(classifier.classify("How do I print?\nI cannot find the menu.")) is None

    signatures = str(HERE / "checkout/.github/crashbot/signatures")
    classifier = bot.Classifier(earlier=earlier[:1], project="gizmo", signatures=signatures, checkout=None)
    assert classifier.classify(report).signatures[0].id == "empty-archive"
    verdict = classifier.classify(bot.Report(earlier[1].title, f"Version: 1.2.0\n\n{earlier[1].body}"))
    version, status = fix = verdict.fixes[1]
    assert isinstance(fix, tuple) and fix == (version, status) == (fix[0], "affected") and "1.3.0" in version
    own = bot.Verdict(None, verdict.extraction, duplicates=verdict.duplicates, fixes={1: ("1.3.0", "past-fix")})
    assert classifier.as_json(own)["duplicates"][0]["status"] == "past-fix"
    assert "#1" in classifier.comment(own)
    assert bot.Classifier().classify("A title").duplicates == []
    print("The API is whole.")


if __name__ == "__main__":
    main()
