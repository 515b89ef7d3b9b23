"""Recognise a crash in which one package wants a name that another lacks."""

import builtins
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from pydantic import ValidationError

from bot.extract.facts import phrasing
from bot.extract.frames import own_names
from bot.extract.model import Extraction, Frame
from bot.extract.versions.names import filed_name
from bot.packages.distributions import Package, is_the_reporters, package_of
from bot.packages.messages import Message, read_message
from bot.packages.places import INSTALLED, Caller, Location, find_caller, find_place, owner_of
from bot.packages.question import Answer, Ask, Question
from bot.settings import ProjectSettings
from bot.text.packages import package_name
from bot.text.redact import has_secret
from bot.text.versions import Release, parse

_SIGNS = re.compile("cannot import name|No module named|has no attribute|unexpected keyword")
_DIAGNOSED = phrasing("missing-name-diagnosed")
_BUILT_IN = {*dir(builtins), "NoneType", "function", "method", "module", "generator", "coroutine"}


@dataclass(frozen=True, slots=True)
class MissingName:
    question: Question
    wanted_by: str | None
    """The library or project whose code wanted the name. None for the reporter's own, and without a trace."""
    likely: bool
    """The report alone makes a mismatch likely. Otherwise only an answer can show one."""
    versions: dict[str, str] = field(default_factory=dict)
    """The report's."""
    answer: Answer | None = None
    asked: tuple[Question, ...] = ()
    """The questions whose answers led to `question`."""

    @property
    def questions(self) -> tuple[Question, ...]:
        """The index is asked for releases only of a distribution that is surely the reporter's."""
        may_ask = self.question.kind == "origin" or is_the_reporters(self.question.distribution, self.versions)
        return (*self.asked, self.question) if may_ask else self.asked

    def version(self, distribution: str) -> Release | None:
        return _version(self.versions, distribution)

    def answered(self, ask: Ask) -> "MissingName":
        """Add what `ask` knows. Where the question is which package a class comes from, a second one follows."""
        question, answer = self.question, ask(self.question) if self.question in self.questions else None
        if question.kind != "origin" or not answer or not answer.origin:
            return replace(self, answer=answer)
        package, place = package_of(answer.origin, self.versions), Location(answer.origin, question.owner)
        message = Message("keyword", question.name)
        second = package and _question(message, place, package, self.versions, question.reported_at)
        if not second or second.distribution == question.distribution:
            return replace(self, answer=Answer(outcome="unsure"))
        return replace(self, question=second, asked=self.questions).answered(ask)


def find_missing(extraction: Extraction, project: ProjectSettings, reported_at: float = 0) -> MissingName | None:
    """Recognise the crash as a name that one package lacks and other code wanted."""
    text, frames = _failure(extraction)
    message = read_message(text) if extraction.is_crash and _SIGNS.search(text) else None
    if not message or message.owner in _BUILT_IN:
        return None
    versions = extraction.versions
    listed = {*versions, *(package_name(frame.library) for frame in frames if frame.library)}
    caller, through = find_caller(message, frames, listed)
    own = caller.kind == "project"
    wanted_by = caller.package.distribution if caller.package else _project_name(project) if own else None
    place = find_place(message, caller, through, extraction.text, listed)
    if not place:
        question = _origin_question(message, caller, versions, reported_at)
        return MissingName(question, wanted_by, False, versions) if question else None
    package = package_of(place.module, listed)
    if not package or _is_shadowed(package, message, frames):
        return None
    is_project = package.distribution.replace("-", "") in own_names(project)
    if package.distribution == wanted_by or (is_project and own):
        return None
    # `widgets._C` is missing because it was not built, or was built for another Python.
    is_extension = message.kind == "module" and message.name.startswith("_")
    is_installed = is_project or _is_installed(package, message, caller, listed)
    if (is_extension and is_project) or not (is_installed or own):
        return None
    between_packages = caller.kind in ("library", "project") or (caller.kind == "unseen" and not is_project)
    likely = between_packages and is_installed and not is_extension and not place.guessed
    likely = likely and not _is_doubtful(package, place, caller, extraction)
    question = _question(message, place, package, versions, reported_at)
    return MissingName(question, wanted_by, likely, versions) if question else None


def _failure(extraction: Extraction) -> tuple[str, list[Frame]]:
    """Give the crash's message and frames. Where a failed import has a fallback, it is the fallback that counts."""
    trace = extraction.primary
    if not trace or trace.by_stranger:
        return "" if trace else extraction.message or "", []
    first = read_message(trace.message or "")
    for later in extraction.traces[1:] if first else ():
        second = read_message(later.message or "")
        is_fallback = (
            later.role == "consequence" and later.origin == trace.origin and _SIGNS.search(later.message or "")
        )
        if is_fallback and first and (not second or second.name != first.name):
            trace = later
    return trace.message or "", trace.frames


def _is_installed(package: Package, message: Message, caller: Caller, listed: Collection[str]) -> bool:
    """Whether something shows that the package came from an index, and is no folder of the reporter's."""
    is_named = package.known or filed_name(package.distribution) in listed
    return is_named or caller.kind == "library" or bool(INSTALLED.search(message.path or ""))


def _is_doubtful(package: Package, place: Location, caller: Caller, extraction: Extraction) -> bool:
    """Whether the text has a diagnosis, a stand-in for the package, or a sign that it is at odds with itself."""
    root = re.escape(package.root)
    if _DIAGNOSED.search(extraction.prose) or re.search(rf"(?i)\b{root}\W? (?:is )?not installed", extraction.text):
        return True
    if re.search(rf"(?i)\b{root} ?(?:[<>]|&[lg]t;)=? ?\d", extraction.title):
        return True
    if caller.kind != "unseen":
        return False
    # With no trace, a name that is missing deep in a package may be one that the package itself wanted.
    if place.module != package.root and f"from {place.module} import" not in extraction.text:
        return True
    in_frame = rf"-packages[/\\]{root}[/\\][\w/\\]{{1,200}}\.py(?:\W{{1,3}}line |:)\d"
    return bool(re.search(in_frame, extraction.text))


def _is_shadowed(package: Package, message: Message, frames: list[Frame]) -> bool:
    """Whether Python took the module from a file that no installer put there."""
    if message.path and re.search(r"[/\\]", message.path):
        return not INSTALLED.search(message.path)
    scripts = (frame.file or "" for frame in frames if frame.owner == "unknown")
    return any(re.split(r"[/\\]", file)[-1] == f"{package.root}.py" for file in scripts)


def _origin_question(message: Message, caller: Caller, versions: dict[str, str], at: float) -> Question | None:
    """Ask where an installed module gets the class or function from, when the report does not show it."""
    owner = owner_of(message, caller)
    if message.kind != "keyword" or not owner or not caller.package or not caller.module:
        return None
    return _question(replace(message, kind="origin"), Location(caller.module, owner), caller.package, versions, at)


def _question(
    message: Message, place: Location, package: Package, versions: dict[str, str], at: float
) -> Question | None:
    version = _version(versions, package.distribution)
    if any(map(has_secret, (message.name, place.module, place.owner or ""))):
        return None
    try:
        return Question(
            kind=message.kind,
            distribution=package.distribution,
            version=str(version.public) if version else None,
            module=place.module,
            owner=place.owner,
            name=message.name,
            reported_at=at,
        )
    except ValidationError:
        return None


def _version(versions: dict[str, str], distribution: str) -> Release | None:
    return parse(versions.get(distribution) or versions.get(filed_name(distribution), ""))


def _project_name(project: ProjectSettings) -> str | None:
    name = (project.name or "").lower()
    return name if re.fullmatch(r"[a-z0-9][a-z0-9._-]{0,99}", name) else None
