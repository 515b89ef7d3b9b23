"""The digest as Markdown, for an issue's body or a workflow's summary."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple
from typing import TypeVar

from bot.authoring.draft import without_examples
from bot.history import words
from bot.history.model import Digest, Fixed, IssueHeading
from bot.history.ranking import METHOD, RECENT_DAYS, Ranked, rank
from bot.history.views.held_list import describe
from bot.history.views.version_plot import version_bars
from bot.render.safe import code, fenced, never_marks_duplicate
from bot.text.quote import fixed_words
from bot.text.words import count

# With every quotation cut to its limit, these keep the whole under GitHub's 65,536 characters.
_FIRST = 5
_ROWS = 10
_PROBLEMS = 21
_DRAFTS = 3
_LONGEST_DRAFT = 4000

_Item = TypeVar("_Item")


def digest_markdown(digest: Digest) -> str:
    return never_marks_duplicate("\n\n".join(_Writer(digest).blocks())) + "\n"


class _Writer:
    def __init__(self, digest: Digest) -> None:
        self._digest = digest

    def blocks(self) -> Iterator[str]:
        digest, ranked = self._digest, rank(self._digest)
        yield f"# Crashes in {code(digest.repository, 140)}"
        yield (
            f"As of {digest.as_of:%Y-%m-%d}: {count(len(digest.crash_dates), 'crash report')} among "
            f"{count(digest.issues, 'issue')}, {digest.open_crashes:,} of them open. "
            f"{ranked.recent:,} came in the last {RECENT_DAYS} days, "
            f"after {ranked.before:,} in the {RECENT_DAYS} before."
        )
        if digest.repositories:
            yield f"It covers {count(len(digest.repositories), 'repository', 'repositories')}."
        if digest.problems:
            yield "## Files to mend"
            yield "\n".join(f"- {code(line, 300)}" for line in digest.problems[:_PROBLEMS])
        held = sorted(digest.held, key=lambda it: -it.chance)
        yield from _table("Held", "Claim | Key", held, lambda it: [describe(it, digest.url), code(it.key)])
        yield "## Fix first"
        if ranked.fix_first:
            yield "\n".join(self._urgent(place, it) for place, it in enumerate(ranked.fix_first[:_FIRST], 1))
            yield f"_{METHOD}_"
        else:
            yield "No open crash has been reported more than once."
        yield from _table("Came back after a fix", "Issue | Fix | Reporter has", ranked.came_back, self._fixed)
        growth = f"Crash | Last {RECENT_DAYS} days | {RECENT_DAYS} before | Versions"
        yield from _table("Growing fastest", growth, ranked.growing, lambda it: self._group(it, it.recent, it.before))
        yield from _table(
            "Open, but a known fix covers them", "Issue | Fix | Reporter has", ranked.covered, self._fixed
        )
        sizes = "Crash | Reports | Open | Versions"
        yield from _table("Largest groups", sizes, ranked.largest, lambda it: self._group(it, it.size, len(it.open)))
        yield from _table(
            "Waiting for a backtrace",
            "Issue | Asked for | Days",
            ranked.waiting,
            lambda pair: [
                self._issue(pair[0].issue),
                code(pair[0].request, 80),
                "" if pair[1] is None else str(pair[1]),
            ],
        )
        yield from self._drafts(ranked.drafts)
        yield from self._upstreams()
        yield from self._record()

    def _link(self, issue: IssueHeading, number: int | None = None) -> str:
        return words.quiet_link(self._digest.url, issue, number)

    def _issue(self, issue: IssueHeading) -> str:
        return f"{self._link(issue)} {code(fixed_words(issue.title), 100)}"

    def _elsewhere(self, ranked: Ranked) -> str:
        """Name the first report in each other repository that has the crash."""
        firsts = {issue.repository: issue for issue in reversed(ranked.group.issues)}
        others = [self._link(it) for name, it in reversed(firsts.items()) if name != ranked.lead.repository]
        return f"Also in {', '.join(others[:_FIRST])}" if others else ""

    def _urgent(self, place: int, ranked: Ranked) -> str:
        group = ranked.group
        facts = [
            code(fixed_words(words.symptom(group)), 140),
            f"in {code(group.frames[0], 100)}" if group.frames else "",
        ]
        if group.fault.owner != "project" and (whose := words.whose(group)):
            facts.append(f"({': '.join(filter(None, (whose, code(group.fault.dependency or '', 60))))})")
        facts += [f"(known crash {code(group.signature, 80)})"] if group.signature else []
        lines = [
            f"{place}. {self._issue(ranked.lead)}: **{ranked.reason}**",
            " ".join(filter(None, facts)),
            (f"[{code(str(at), 300)}]({at.url})" if at.url else code(str(at), 300)) if (at := group.source) else "",
            self._elsewhere(ranked),
            _versions(ranked),
        ]
        return "\n   ".join(filter(None, lines))

    def _group(self, ranked: Ranked, *figures: int) -> list[str]:
        crash = "<br>".join(filter(None, (self._issue(ranked.lead), self._elsewhere(ranked))))
        return [crash, *(f"{figure:,}" for figure in figures), _versions(ranked)]

    def _fixed(self, fixed: Fixed) -> list[str]:
        source = (
            self._link(fixed.issue, fixed.original) if fixed.original is not None else code(fixed.signature or "", 80)
        )
        fix = ", ".join(filter(None, (code(fixed.fixed_in or "", 60), source)))
        return [self._issue(fixed.issue), fix, code(fixed.version or "", 60) or "not given"]

    def _drafts(self, groups: Sequence[Ranked]) -> Iterator[str]:
        if groups:
            yield f"## Worth a signature ({len(groups):,})"
            yield "Add the cause and the fix to a draft and save it in `.github/crashbot/signatures/`."
        for ranked in groups[:_DRAFTS]:
            yield f"{self._issue(ranked.lead)}: {count(ranked.size, 'report')}"
            yield "<details><summary>Draft</summary>"
            if len(draft := without_examples(ranked.group.draft or "")) <= _LONGEST_DRAFT:
                yield fenced(draft, "yaml", _LONGEST_DRAFT + 200)
            else:
                yield "It is too long for this page. The HTML and JSON digests have it."
            yield "</details>"

    def _upstreams(self) -> Iterator[str]:
        yield from _table(
            "Upstreams worth following",
            "Dependency | Recent crashes that end in it | Repository",
            self._digest.upstreams,
            lambda it: [code(it.package, 60), f"{it.reports:,}", code(it.repository or "") or "not known"],
        )
        if self._digest.upstreams:
            yield "List one under `upstream:` in `.github/crashbot.yml`, and replies will name its issues and fixes."

    def _record(self) -> Iterator[str]:
        record = self._digest.record
        yield "## The bot's record"
        yield (
            f"It named the same crash on {count(record.matches, 'report')}: maintainers confirmed "
            f"{record.confirmed:,} and rejected {record.rejected:,}. It missed {record.missed:,} that they marked. "
            f"Its recent comments have {record.thumbs_up:,} 👍 and {record.thumbs_down:,} 👎."
        )
        kinds, heads = list(self._digest.kinds.items()), "Kind | Said | Held | Passed | Rejected"
        yield from _table("Claims by kind", heads, kinds, lambda it: [it[0], *map(str, astuple(it[1]))])


def _table(title: str, heads: str, items: Sequence[_Item], cells: Callable[[_Item], list[str]]) -> Iterator[str]:
    if items:
        yield f"## {title} ({len(items):,})"
        rows = [heads, " | ".join("---" for _ in heads.split("|")), *(" | ".join(cells(it)) for it in items[:_ROWS])]
        yield "\n".join(f"| {row} |" for row in rows)


def _versions(ranked: Ranked) -> str:
    group = ranked.group
    whose = "The project's own crash" if group.own else "Not in the project's own code"
    if not group.first_version:
        return whose
    bars = (f"{bar.blocks} {bar.reports:,} on {code(bar.label, 24)}" for bar in version_bars(group.versions, 4))
    return "<br>".join([f"{whose}, first seen on {code(group.first_version, 40)}", *bars])
