"""The `/crashbot` commands: reading them from a comment, and what they teach about a crash."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.extract.facts import lazy
from bot.fixes.tags import named_version

UNKNOWN = "?"
"""The verb of a line that starts with `/crashbot` and is no command."""

# /crashbot retriage | /crashbot not #12, #40 because they differ | /crashbot fixed-in 1.4.3, 1.5.1
_COMMAND = lazy(r"(?im)^ {0,3}/crashbot(?![\w/-]):?[ \t]*(?P<verb>[a-z_-]*):?(?P<rest>.{0,1000})")
_ISSUE = lazy(r"(?:https?://[^/]+/(?P<url>[\w.-]+/[\w.-]+)/issues/|(?P<name>[\w.-]+/[\w.-]+)#|#?)([0-9]{1,9})")
_HIDDEN = lazy(r"(?ms)^ {0,3}(`{3,}|~{3,}).*?(?:^ {0,3}\1|\Z)|<!--.*?(?:-->|\Z)")
_PLAIN = ("retriage", "ignore", "not-a-crash", "no-backtrace", "known", "help")
_SPACED = lazy(r"(?im)^( {0,3}/crashbot[ \t]+)(not a crash|no backtrace|fixed in)\b")
_FILLERS = ("and", "or", "as", "")
_MAX_A_COMMENT = 20


class Command(NamedTuple):
    verb: str
    argument: str = ""
    """An issue's number, or versions with commas between them."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """What maintainers' commands on one issue say about its crash."""

    same: int | None = None
    apart: frozenset[int] = frozenset()
    """The issues that it is not the same crash as."""
    fixed_in: tuple[str, ...] = ()
    not_a_crash: bool = False
    no_backtrace: bool = False


def parse(body: str, repository: str | None) -> Iterator[Command]:
    r"""Read the commands in a comment. A command starts a line, outside quotations and code.

    >>> [tuple(each) for each in parse("No.\n/crashbot not #12, #40\n> /crashbot ignore\n/crashbot same", "a/b")]
    [('not', '12'), ('not', '40'), ('?', '')]
    """
    if "/crashbot" not in body.lower():
        return
    text = _SPACED.sub(lambda found: found[1] + found[2].replace(" ", "-"), without_hidden(body))
    for found in list(_COMMAND.finditer(text))[:_MAX_A_COMMENT]:
        verb = found["verb"].lower().replace("_", "-") or "help"
        words = [word for each in found["rest"].replace(",", " ").split() if (word := each.strip("`.;:!()"))]
        words = [word for word in words if word.lower() not in _FILLERS][:_MAX_A_COMMENT]
        if verb in _PLAIN:
            yield Command(verb)
        elif verb in ("not", "same") and (numbers := list(_numbers(words, repository))):
            yield from (Command(verb, number) for number in numbers[: 1 if verb == "same" else None])
        elif verb == "fixed-in" and (versions := list(_versions(words))):
            yield Command(verb, ",".join(versions))
        else:
            yield Command(UNKNOWN)


def lesson_of(commands: Iterable[Command]) -> Lesson:
    """Add up maintainers' commands, oldest first. Of two that contradict each other, the later one counts."""
    lesson = Lesson()
    for verb, argument in commands:
        if verb == "same":
            lesson = replace(lesson, same=int(argument), apart=lesson.apart - {int(argument)}, not_a_crash=False)
        elif verb == "not":
            same = None if lesson.same == int(argument) else lesson.same
            lesson = replace(lesson, same=same, apart=lesson.apart | {int(argument)})
        elif verb == "fixed-in":
            lesson = replace(lesson, fixed_in=tuple(argument.split(",")))
        elif verb == "not-a-crash":
            lesson = replace(lesson, not_a_crash=True)
        elif verb == "no-backtrace":
            lesson = replace(lesson, no_backtrace=True)
    return lesson


def without_hidden(body: str) -> str:
    """Remove a comment's code blocks and HTML comments."""
    return _HIDDEN.sub("", body)


def _numbers(words: list[str], repository: str | None) -> Iterator[str]:
    """The issues of this repository, up to the first word that names no issue."""
    for word in words:
        if not (issue := _ISSUE.fullmatch(word.partition("#issuecomment")[0])):
            return
        target = issue["name"] or (repository and issue["url"])
        if not target or target.lower() == (repository or "").lower():
            yield str(int(issue[3]))


def _versions(words: list[str]) -> Iterator[str]:
    """The versions up to the first other word. One word before them is taken for the project's name."""
    for place, word in enumerate(words):
        if release := named_version(word):
            yield release.shown
        elif place:
            return
