"""Everything that the bot concluded about one report."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.decision import Decision
from bot.extract.fault import Fault
from bot.extract.model import Extraction, Trace
from bot.packages.missing import MissingName
from bot.report import Comment, Report
from bot.source.model import Placement
from bot.text.references import Reference
from bot.text.versions import Status

Confidence = Literal["likely", "related", "weak"]
SignatureType = Literal["bug", "class", "symptom"]
FixAdvice = Literal["upgrade", "unreleased", "ask", "regression", "long-ago"]
Relation = Literal["upstream", "sibling", "marked"]
"""Why another repository is known: the settings follow it, both have opted in, or a maintainer named its issue."""

_STATUSES: dict[FixAdvice, Status] = {
    "upgrade": "affected",
    "unreleased": "affected",
    "ask": "unknown",
    "regression": "past-fix",
    "long-ago": "past-fix",
}


@dataclass(frozen=True, slots=True)
class SignatureMatch:
    """A known crash that the report shows. The texts are Markdown from the signature's file."""

    id: str
    confidence: Literal["likely", "related"]
    status: Status
    title: str
    type: SignatureType = "class"
    cause: str | None = None
    inferred: bool = False
    """Nobody upstream stated the cause: a reply calls it "likely"."""
    fixed_in: str | None = None
    """For example `torch 2.4.0`."""
    workaround: str | None = None
    sources: tuple[str, ...] = ()
    evidence: tuple[str, ...] = ()
    """Plain text, which may quote the reporter."""
    request: str | None = None
    """The id of the request that fits this crash, if it has one of its own."""
    named: bool = False
    """The reporter has named it already, so it is only `related`, and no reply repeats it."""

    @property
    def specific(self) -> bool:
        """Whether it is one bug, so that two reports which match it are the same crash."""
        return self.type == "bug"

    @property
    def symptom(self) -> bool:
        """Whether it has next steps and no cause."""
        return self.type == "symptom"


@dataclass(frozen=True, slots=True)
class Answer:
    """A comment on an earlier issue, or a pull request for it, that may be a reporter's way out."""

    issue: Report = field(repr=False)
    comment: Comment
    kind: str
    """One of the `offers` in `signatures/facts/answers.yml`, `named` by a maintainer, or `pull_request`."""
    quotation: str
    features: Mapping[str, float] = field(default_factory=dict, compare=False)

    @property
    def id(self) -> str:
        """The number that ends the comment's address. Without one, the issue's number and its place in the thread."""
        found = re.search(r"\d+$", self.comment.url or "")
        return found[0] if found else f"{self.issue.number}-{self.issue.comments.index(self.comment) + 1}"

    @property
    def role(self) -> Literal["maintainer", "reporter", "other"]:
        is_reporter = self.comment.author is not None and self.comment.author == self.issue.author
        return "maintainer" if self.comment.by_maintainer else "reporter" if is_reporter else "other"

    @property
    def settles(self) -> bool:
        """Whether a maintainer chose it, or closed the issue with it."""
        return self.kind == "named" or (self.comment.by_maintainer and bool(self.features.get("closing")))


@dataclass(frozen=True, slots=True)
class Resolution:
    """What became of an earlier issue, as it bears on this reporter."""

    answer: FixAdvice | None = None
    """None where no release can be claimed."""
    fixed_in: str | None = None
    """The release to move to, or the one that should have had the fix."""
    version: str | None = None
    """The reporter's version, rebuilt from digits and known words."""
    pull_request: int | None = None
    commit: str | None = None
    fix_url: str | None = None
    """The address of the maintainer's comment that names the release."""
    ongoing: int | None = None
    """An open report of the crash from after the issue was closed."""
    answers: tuple[Answer, ...] = ()
    """From all the reports of the crash. A claim chooses among them."""
    has_upgraded: bool = False
    """The reporter has upgraded since the release, and has not said to which version."""

    @property
    def is_fixed(self) -> bool:
        return bool(self.answer or self.pull_request or self.commit)

    @property
    def comment_url(self) -> str | None:
        """The address of the maintainer's comment that names the release, or else of the last that settles an issue."""
        return self.fix_url or next((each.comment.url for each in reversed(self.answers) if each.settles), None)

    @property
    def status(self) -> Status | None:
        if self.answer == "long-ago" and not self.version:
            return "unknown"
        return _STATUSES[self.answer] if self.answer else None


@dataclass(frozen=True, slots=True)
class Duplicate:
    """An earlier issue that the report resembles."""

    number: int
    title: str
    score: float
    """From 0 to 1."""
    confidence: Confidence
    evidence: tuple[str, ...] = ()
    """Plain phrases. Whatever is quoted from a report stands between backticks, and holds none itself."""
    others: tuple[int, ...] = ()
    """Further earlier reports of the same crash, which this entry stands for."""
    state: Literal["open", "closed"] = "open"
    state_reason: str | None = None
    resolution: Resolution = Resolution()
    is_marked: bool = False
    """A maintainer has said that it is this crash."""
    features: Mapping[str, float] = field(default_factory=dict, compare=False, repr=False)
    """What the two reports have in common and what parts them, if there is evidence for the match."""


@dataclass(frozen=True, slots=True)
class NeighbourMatch:
    """An issue of another repository that the report resembles."""

    repository: str
    url: str
    """The repository's web address."""
    issue: Duplicate
    """Its numbers are that repository's, and its versions those of `package`."""
    package: str
    relation: Relation = "upstream"
    is_cause: bool = False
    """The fault lies in what that repository owns, and not in the project."""
    named: bool = False
    """The report points to that issue already, so a reply names it only to tell of its fix."""
    repository_id: int = 0


class Mark(NamedTuple):
    """A person's statement on whether a crash is that of an issue in a neighbour."""

    reference: Reference
    is_same: bool
    given_on: int
    fixed_in: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Note:
    """A version-compatibility note, in Markdown. Only validated version strings of the reporter's are in it."""

    id: str
    text: str


@dataclass(frozen=True, slots=True)
class Request:
    """Something to ask the reporter for."""

    id: str
    summary: str
    """One plain line, shown while the request is folded."""
    text: str
    """Markdown, with the command to paste."""
    backtrace: bool = False
    """It asks for a stack, as opposed to logs or versions."""
    correction: str = ""
    """The start of `text` that says what went wrong in an earlier attempt."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """The findings on one report, the decision on what to say of them, and the reply and labels that follow."""

    number: int | None
    extraction: Extraction
    signatures: list[SignatureMatch] = field(default_factory=list)
    duplicates: list[Duplicate] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)
    fault: Fault = field(default_factory=Fault)
    missing: MissingName | None = None
    """The name that one package wanted and another lacks. Its note is among `notes`."""
    regression: bool = False
    """The crash was fixed in a release of the project that the reporter already has."""
    burst: int | None = None
    """The open issue that stands for this crash, if several people have just reported it."""
    elsewhere: list[NeighbourMatch] = field(default_factory=list)
    """Matches in other repositories, best first."""
    source: Placement = field(default_factory=Placement)
    decision: Decision = field(default_factory=Decision)
    reply: str | None = None
    """The comment in Markdown. It is None exactly when no claim is said."""
    labels: list[str] = field(default_factory=list)

    @property
    def is_crash(self) -> bool:
        return self.extraction.is_crash

    @property
    def kind(self) -> str | None:
        return self.extraction.kind

    @property
    def traces(self) -> list[Trace]:
        return self.extraction.traces

    @property
    def versions(self) -> dict[str, str]:
        return self.extraction.versions

    @property
    def known(self) -> list[SignatureMatch]:
        """The `likely` known crashes."""
        return likely(self.signatures)

    @property
    def same(self) -> list[Duplicate]:
        """The earlier issues that are `likely` the same crash."""
        return [issue for issue in self.duplicates if issue.confidence == "likely"]

    @property
    def same_elsewhere(self) -> list[NeighbourMatch]:
        """The issues of other repositories that are `likely` the same crash."""
        return [each for each in self.elsewhere if each.issue.confidence == "likely"]

    @property
    def awaited(self) -> list[str]:
        """The ids of the requests that the maintainers wait for: none, once the reply names a release to move to."""
        said = self.decision.said
        fixes = [it.subject for it in said("release")] + [it.subject.issue for it in said("elsewhere")]
        statuses = [it.resolution.status for it in fixes]
        statuses += [it.subject.status for it in said("known") if it.subject.fixed_in]
        return [] if "affected" in statuses else self.decision.requests

    @property
    def is_answered(self) -> bool:
        """Whether the crash needs no fix: it is a known problem of use or set-up, or was closed with an explanation."""
        closed = (it.resolution for it in self.same[:1] if it.state == "closed")
        is_explained = any(it.comment_url and not it.is_fixed for it in closed)
        return is_explained or any(match.type == "class" for match in self.known)


def likely(matches: list[SignatureMatch]) -> list[SignatureMatch]:
    """Keep the `likely` matches."""
    return [match for match in matches if match.confidence == "likely"]
