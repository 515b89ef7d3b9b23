"""A verdict for a person at a terminal. All text goes in as `Text`, so that Rich reads no markup in it."""

import re
from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from bot.extract.fault import library_fault
from bot.render import summary
from bot.render.safe import plain, printable
from bot.text.words import count
from bot.verdict import Duplicate, NeighbourMatch, SignatureMatch, Verdict

_FRAMES = 8
_VERSIONS = 12
_STYLES = {"likely": "bold green", "related": "yellow", "weak": "dim"}
_ANSWERS = {
    "upgrade": "fixed in {}; this version is affected",
    "unreleased": "fixed, but not yet released",
    "ask": "fixed in {}; version unknown",
    "regression": "fixed in {}; possibly a regression",
    "long-ago": "fixed in {}, long before this report",
}


def print_verdict(verdict: Verdict, console: Console, name: str) -> None:
    """Print the verdict on the input called `name`."""
    outcome = (plain(verdict.kind or "a crash", 80), "bold red") if verdict.is_crash else ("not a crash", "green")
    console.print(Text.assemble((plain(name, 300), "bold"), ": ", outcome))
    if not verdict.is_crash:
        _section(console, "", [Text(plain(reason), "dim") for reason in verdict.extraction.decisions[-1:]])
        return
    _section(console, "", [Text(plain(verdict.extraction.message or "", 400))] if verdict.extraction.message else [])
    _trace(console, verdict)
    _section(console, "", [Text(words, "yellow") for words in _whose(verdict)])
    _section(console, "Source", [Text(plain(line, 500)) for line in verdict.source.lines()])
    _section(console, "Versions", _versions(verdict))
    _section(console, "Known crashes", [line for match in verdict.signatures for line in _signature(match)])
    # A weak match is worth a look only when there is no better one.
    issues = [issue for issue in verdict.duplicates if issue.confidence != "weak"] or verdict.duplicates
    _section(console, "Earlier issues", [line for issue in issues for line in _issue(issue)])
    elsewhere = [
        line for match in verdict.elsewhere if match.issue.confidence != "weak" for line in _issue(match.issue, match)
    ]
    _section(console, "In other repositories", elsewhere)
    _section(console, "Version notes", [_prose(note.text) for note in verdict.notes])
    for request in verdict.requests:
        console.print(Text(f"\n{plain(request.summary)}", "bold cyan"))
        _request(console, request.text)
    held = (
        f"{each.chance:.0%}  {each.claim.key}: {each.claim.text.partition(chr(10))[0]}"
        for each in verdict.decision.held
    )
    _section(console, "Held for a maintainer", [_prose(re.sub(r"</?(?:details|summary)>", "", line)) for line in held])
    console.print(Text(f"\nThe bot would {'comment' if verdict.reply else 'stay silent'}.", "dim"))


def _section(console: Console, heading: str, lines: list[Text]) -> None:
    if lines and heading:
        console.print(Text(f"\n{heading}", "bold cyan"))
    for line in lines:
        _indented(console, line)


def _indented(console: Console, line: Text) -> None:
    """Print a line, which keeps its indentation where it wraps."""
    depth = len(line.plain) - len(line.plain.lstrip(" "))
    for part in line[depth:].wrap(console, max(20, console.width - depth - 2)):
        part.rstrip()
        console.print(Text(" " * (depth + 2)) + part, soft_wrap=True)


def _trace(console: Console, verdict: Verdict) -> None:
    trace = verdict.extraction.primary
    if trace is None:
        _section(console, "Trace", [Text("none found", "dim")])
        return
    facts = [trace.format, "innermost first"]
    facts += [f"{trace.count} times"] * (trace.count > 1) + [trace.quality] * (trace.quality != "usable")
    facts += [f"in {plain(trace.origin, 80)}"] * (trace.origin != "body")
    frames = summary.key_frames(trace, _FRAMES)
    lines = [
        Text.assemble(plain(frame.function or "??", 120), "  ", (plain(summary.place(frame), 80), "dim"))
        for frame in frames
    ]
    hidden = {"more frame": len(trace.frames) - len(frames), "other trace": len(verdict.traces) - 1}
    if rest := [count(number, noun) for noun, number in hidden.items() if number]:
        lines.append(Text(f"({', '.join(rest)})", "dim"))
    if found := library_fault(verdict.extraction):
        names = dict.fromkeys(plain(name, 80) for name in (found.frame.library, found.frame.module) if name)
        lines.append(Text(f"It ends in a third-party library: {', '.join(names)}", "yellow"))
    _section(console, f"Trace ({', '.join(facts)})", lines)


def _whose(verdict: Verdict) -> Iterator[str]:
    if verdict.fault.illustrates:
        yield "The report is a request, which the error only illustrates."
    elif not verdict.fault.is_ours:
        yield f"The failure is in the reporter's own {'code' if verdict.fault.owner == 'user' else 'environment'}."


def _versions(verdict: Verdict) -> list[Text]:
    shown = [plain(f"{name} {version}", 70) for name, version in summary.key_versions(verdict)[:_VERSIONS]]
    more = len(verdict.versions) - len(shown)
    return [Text(", ".join(shown) + (f" and {more} more" if more else ""))] if shown else []


def _signature(match: SignatureMatch) -> Iterator[Text]:
    yield Text.assemble(
        (match.confidence, _STYLES[match.confidence]), "  ", _prose(match.title), (f"  {match.id}", "dim")
    )
    if match.confidence != "likely":
        return
    if match.fixed_in:
        yield Text(f"  Fixed in {plain(match.fixed_in)}.", "bold")
    if match.cause and not match.symptom:
        yield Text("  Likely cause: " if match.inferred else "  Cause: ") + _prose(match.cause)
    if match.workaround:
        yield Text("  Next steps: " if match.symptom else "  What to do: ") + _prose(match.workaround)
    if match.evidence:
        yield Text(f"  Evidence: {plain('; '.join(match.evidence), 400)}", "dim")
    for source in match.sources[:1]:
        yield Text(f"  {printable(source)}", "dim")


def _issue(issue: Duplicate, place: NeighbourMatch | None = None) -> Iterator[Text]:
    repository, package = (place.repository, f"{place.package} ") if place else ("", "")
    state: str = issue.state
    if answer := issue.resolution.answer:
        state = _ANSWERS[answer].format(plain(package + (issue.resolution.fixed_in or ""), 100))
    more = f" and {len(issue.others)} more" if issue.others else ""
    head = (f"{issue.confidence} {issue.score:.2f}", _STYLES[issue.confidence])
    title = (plain(issue.title, 100), "dim" if issue.confidence == "weak" else "")
    yield Text.assemble(head, f"  {repository}#{issue.number} ({state}){more}  ", title)
    if issue.evidence and issue.confidence != "weak":
        yield Text(f"  {plain('; '.join(issue.evidence), 400)}", "dim")


def _request(console: Console, markdown: str) -> None:
    for place, part in enumerate(re.split(r"^```.*$", printable(markdown), flags=re.MULTILINE)):
        if place % 2:
            for line in part.strip("\n").split("\n"):
                console.print(Text(f"    {line}", "bold"), soft_wrap=True)  # a command must survive being copied
        else:
            _section(console, "", [_prose(paragraph) for paragraph in part.split("\n\n") if paragraph.strip()])


def _prose(markdown: str) -> Text:
    text = re.sub(r"\[([^\[\]]*)\]\((https?://[^()\s]*)\)", r"\1 (\2)", printable(markdown))
    return Text(" ".join(text.replace("**", "").split()))
