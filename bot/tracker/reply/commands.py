"""`/crashbot` commands. They are read from the issue's comments, so one whose webhook was lost is obeyed later."""

import logging
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from bot.store.issues import Thread
from bot.store.tables import Comment, CommentKind, IssueState

log = logging.getLogger(__name__)

# /crashbot retriage | /crashbot ignore | /crashbot not #12, #40 because they differ
_COMMAND = re.compile(
    r"^ {0,3}/crashbot[ \t]+(?:(?P<verb>retriage|ignore)\b|not(?P<issues>(?:[ \t,]++(?:and |or )?[^\s,]*\d\b)+))",
    re.IGNORECASE | re.MULTILINE,
)
_ISSUE = re.compile(r"(?:https?://[^/]+/(?P<url>[\w.-]+/[\w.-]+)/issues/|(?P<name>[\w.-]+/[\w.-]+)#|#?)([0-9]{1,9})")
_HIDDEN = re.compile(r"^ {0,3}(`{3,}|~{3,}).*?(?:^ {0,3}\1|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL | re.MULTILINE)
_MAX_PER_COMMENT = 20


@dataclass(frozen=True, slots=True)
class Command:
    comment: Comment
    verb: str
    number: int | None = None

    @property
    def key(self) -> str:
        return f"{self.comment.id} {self.verb} {self.number or ''}".strip()


def parse(body: str, full_name: str) -> Iterator[tuple[str, int | None]]:
    r"""Yield each command's verb and issue. A command starts a line, outside quotations and code.

    >>> list(parse("No.\n/crashbot not #12, #40\n> /crashbot ignore", "acme/widgets"))
    [('not', 12), ('not', 40)]
    """
    for found in list(_COMMAND.finditer(_HIDDEN.sub("", body)))[:_MAX_PER_COMMENT]:
        if found["verb"]:
            yield found["verb"].lower(), None
        for word in (found["issues"] or "").replace(",", " ").split()[:_MAX_PER_COMMENT]:
            issue = _ISSUE.fullmatch(word)
            if issue and (issue["url"] or issue["name"] or full_name).lower() == full_name.lower():
                yield "not", int(issue[3])


def pending(thread: Thread, state: IssueState) -> list[Command]:
    given = [
        Command(comment, verb, number)
        for comment in thread.by_people
        if comment.kind == CommentKind.COMMAND
        for verb, number in parse(comment.body, thread.full_name)
    ]
    return [command for command in given if command.key not in state.commands]


def obey(thread: Thread, state: IssueState, can_triage: Callable[[str], bool]) -> set[str]:
    """Apply the new commands to the state, in order, and give the verbs that were obeyed.

    Each is obeyed or refused once, by its author's rights at that time.
    """
    allowed, obeyed = cache(can_triage), set()
    for command in pending(thread, state):
        author = command.comment.author or ""
        by_reporter = command.verb == "not" and author == thread.issue.author
        if by_reporter or allowed(author):
            _apply(command, state)
            obeyed.add(command.verb)
        else:
            where = f"{thread.full_name}#{thread.issue.number}"
            log.info("%s: refused `/crashbot %s`: %s has no triage rights", where, command.verb, author)
        state.commands = [*state.commands, command.key]
    return obeyed


def _apply(command: Command, state: IssueState) -> None:
    if command.number is not None:
        state.rejected = sorted({*state.rejected, command.number})
    elif command.verb == "ignore":
        state.ignored = True
    else:
        state.ignored, state.comment_deleted, state.asked_at = False, False, command.comment.updated_at
