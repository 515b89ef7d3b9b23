"""Obey `/crashbot` commands. They are read from the issue's comments, so one whose webhook was lost is obeyed later."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from bot.fixes.commands import UNKNOWN, Command, parse
from bot.store.issues import Thread
from bot.store.tables import Comment, CommentKind, IssueState
from bot.verdict import Mark

log = logging.getLogger(__name__)

TEACHING = frozenset({"same", "not", "fixed-in", "answer", "not-a-crash", "no-backtrace", "post", "reject"})

_FOR_THE_REPORTER = ("not", "help")
_MOST_COMMANDS = 50
"""So many of one stranger's commands on an issue are read."""
_MOST_STRANGERS = 3


@dataclass(frozen=True, slots=True)
class Given:
    comment: Comment
    command: Command

    @property
    def key(self) -> str:
        return f"{self.comment.id} {self.command.verb} {self.command.argument}".strip()


def given(thread: Thread) -> list[Given]:
    found, counts = list[Given](), Counter[str | None]()
    for comment in thread.by_people:
        if comment.kind == CommentKind.COMMAND and (comment.by_maintainer or counts[comment.author] < _MOST_COMMANDS):
            commands = [Given(comment, command) for command in parse(comment.body, thread.full_name, str(comment.id))]
            counts[comment.author] += len(commands)
            found += commands
    return found


def pending(thread: Thread, state: IssueState) -> list[Given]:
    return [each for each in given(thread) if each.key not in state.commands]


def granted(thread: Thread, state: IssueState | None, can_triage: Callable[[str], bool]) -> Iterator[Command]:
    """Yield the commands that stand, oldest first. Deleting a command's comment takes back what it taught.

    `can_triage` decides on those that teach and have not been weighed, as in a workflow run whose store is old.
    """
    weighed, accepted = (set(state.commands), set(state.granted)) if state else (set(), set())
    asked: set[str] = set()
    for each in given(thread):
        comment, verb = each.comment, each.command.verb
        if each.key in weighed:
            stands = each.key in accepted
        elif stands := verb in TEACHING and (comment.by_maintainer or len(asked) < _MOST_STRANGERS):
            asked.add(comment.author or "")
            stands = can_triage(comment.author or "")
        if stands:
            yield each.command


def rejected_elsewhere(thread: Thread, state: IssueState) -> list[Mark]:
    """List the issues of other repositories that the reporter has rejected, which holds for this issue alone."""
    own = (
        each for each in given(thread) if each.comment.author == thread.issue.author and each.key not in state.granted
    )
    references = (each.command.reference for each in own if each.command.verb == "not")
    return [Mark(reference, False, thread.issue.number) for reference in references if reference]


def obey(
    thread: Thread, state: IssueState, can_triage: Callable[[str], bool], exists: Callable[[Command], bool]
) -> dict[Given, bool]:
    """Apply the new commands to the state, in order, and tell which were obeyed.

    Each is obeyed or refused once, by its author's rights at that time. A reporter may reject a match on their own
    issue, which teaches nothing about later reports.
    """
    allowed, answers = cache(can_triage), {}
    for each in pending(thread, state):
        (verb, argument), comment = each.command, each.comment
        as_reporter = verb in _FOR_THE_REPORTER and comment.author == thread.issue.author
        by_right = verb != UNKNOWN and (comment.by_maintainer or not as_reporter) and allowed(comment.author or "")
        refusal = None
        if verb == UNKNOWN:
            refusal = "it is no command"
        elif not (by_right or as_reporter):
            refusal = f"{comment.author} has no triage rights"
        elif (
            verb == "same"
            and not each.command.reference
            and (int(argument) == thread.issue.number or not exists(each.command))
        ):
            refusal = f"#{argument} is no other issue"
        elif verb == "answer" and not exists(each.command):
            refusal = "that is no comment which may be passed on"
        if refusal:
            log.info("%s#%d: refused `/crashbot %s`: %s", thread.full_name, thread.issue.number, verb, refusal)
        elif verb != "not" or thread.issue.is_about_its_crash(comment.created_at):
            _apply(each, state, by_right)
        state.commands = [*state.commands, each.key]
        answers[each] = not refusal
    return answers


def _apply(each: Given, state: IssueState, by_right: bool) -> None:
    verb, argument = each.command
    if by_right or verb == "help":
        state.granted = [*state.granted, each.key]
    if verb == "not" and not each.command.reference:
        state.rejected = sorted({*state.rejected, int(argument)})
    elif verb == "ignore":
        state.ignored = True
    elif by_right and verb in ("retriage", "known", "where", "help", "held", "post"):
        state.ignored &= verb != "retriage"
        state.comment_deleted, state.asked_at = False, each.comment.updated_at
