"""Parse the `/crashbot` commands in a comment, and add up the corrections that they make."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from bot.extract.facts import table
from bot.fixes.tags import named_version
from bot.text.references import ISSUE, Reference, target

UNKNOWN = "?"
"""The verb of a line that starts with `/crashbot` and is no command."""

# /crashbot retriage | /crashbot not #12, #40 because they differ | /crashbot fixed-in 1.4.3, 1.5.1
_COMMAND = re.compile(r"(?im)^ {0,3}/crashbot(?![\w/-]):?[ \t]*(?P<verb>[a-z_-]*):?(?P<rest>.{0,1000})")
_ISSUE = re.compile(ISSUE)
_COMMENT = re.compile(r"#issuecomment-([0-9]{1,18})\b")
_HIDDEN = re.compile(r"(?ms)^ {0,3}(`{3,}|~{3,}).*?(?:^ {0,3}\1|\Z)|<!--.*?(?:-->|\Z)")
_PLAIN = ("retriage", "ignore", "not-a-crash", "no-backtrace", "known", "where", "help", "held")
_KEY = re.compile(r"[a-z]+(?::[\w./#-]{1,200})?")
_SPACED = re.compile(r"(?im)^( {0,3}/crashbot[ \t]+)(not a crash|no backtrace|fixed in)\b")
_FILLERS = ("and", "or", "as", "")
_MAX_A_COMMENT = 20


class Command(NamedTuple):
    verb: str
    argument: str = ""
    """An issue's number, another repository's issue, a claim's key, a comment's id, or versions joined by commas."""

    @property
    def reference(self) -> Reference | None:
        return Reference.read(self.argument) if self.verb in ("same", "not") and "#" in self.argument else None


@dataclass(frozen=True, slots=True)
class Corrections:
    """What maintainers' commands on one issue say about its crash."""

    same: int | None = None
    apart: frozenset[int] = frozenset()
    """The issues that it is not the same crash as."""
    fixed_in: tuple[str, ...] = ()
    not_a_crash: bool = False
    no_backtrace: bool = False
    elsewhere: tuple[tuple[Reference, bool], ...] = ()
    """Issues of other repositories, each with whether it is the same crash. The latest command comes last."""
    words: tuple[tuple[str, bool], ...] = ()
    """The keys of claims on this issue, each with whether it is to be posted. The latest command comes last."""
    answer: str | None = None
    """The id of the comment that answers the issue."""


def parse(body: str, repository: str | None, comment_id: str = "") -> Iterator[Command]:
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
        elif verb in ("not", "same") and (issues := list(_issues(words, repository))):
            yield from (Command(verb, issue) for issue in issues[: 1 if verb == "same" else None])
        elif verb in ("post", "reject") and (keys := list(takewhile(_is_key, map(str.lower, words)))):
            yield from (Command(verb, key) for key in keys)
        elif verb == "answer" and (named := _COMMENT.search(found["rest"])):
            yield Command(verb, named[1])
        elif verb == "answer" and comment_id and not words and _COMMAND.sub("", text).strip():
            yield Command(verb, comment_id)
        elif verb == "fixed-in" and (versions := list(_versions(words))):
            yield Command(verb, ",".join(versions))
        else:
            yield Command(UNKNOWN)


def corrections_of(commands: Iterable[Command]) -> Corrections:
    """Add up maintainers' commands, oldest first. Of two that contradict each other, the later one counts."""
    corrections = Corrections()
    for command in commands:
        verb, argument = command
        if verb in ("post", "reject"):
            corrections = replace(corrections, words=(*corrections.words, (argument, verb == "post")))
        elif reference := command.reference:
            corrections = replace(corrections, elsewhere=(*corrections.elsewhere, (reference, verb == "same")))
        elif verb == "same":
            corrections = replace(
                corrections, same=int(argument), apart=corrections.apart - {int(argument)}, not_a_crash=False
            )
        elif verb == "not":
            same = None if corrections.same == int(argument) else corrections.same
            corrections = replace(corrections, same=same, apart=corrections.apart | {int(argument)})
        elif verb == "fixed-in":
            corrections = replace(corrections, fixed_in=tuple(argument.split(",")))
        elif verb == "answer":
            corrections = replace(corrections, answer=argument)
        elif verb == "not-a-crash":
            corrections = replace(corrections, not_a_crash=True)
        elif verb == "no-backtrace":
            corrections = replace(corrections, no_backtrace=True)
    return corrections


def without_hidden(body: str, code: str = "") -> str:
    """Remove a comment's HTML comments, and replace each of its code blocks with `code`."""
    return _HIDDEN.sub(lambda found: code if found[1] else "", body)


def _is_key(word: str) -> bool:
    return bool(_KEY.fullmatch(word)) and word.partition(":")[0] in table("claims").keys() - {"backtrace"}


def _issues(words: list[str], repository: str | None) -> Iterator[str]:
    """Yield the issues that the words name, stopping at the first word that names none."""
    for word in words:
        found = _ISSUE.fullmatch(f"#{word}" if word.isdecimal() else word.partition("#issuecomment")[0])
        if not found or (issue := target(found, repository)) is None:
            return
        yield str(issue)


def _versions(words: list[str]) -> Iterator[str]:
    """Yield the versions, stopping at the first other word. A leading word is taken for the project's name."""
    for place, word in enumerate(words):
        if release := named_version(word):
            yield release.shown
        elif place:
            return
