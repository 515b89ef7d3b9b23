"""Decide whether to write on an issue, and what. Nothing here does I/O or changes its arguments."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from bot.knowledge.requests.recipes import RETIRED_REQUESTS
from bot.render.comment import last_line
from bot.settings import IgnoreSettings
from bot.store.issues import Thread
from bot.store.tables import Comment, Issue, IssueState, Repository
from bot.text.markers import Marker, without_marker
from bot.tracker.outcome import Changes, Result
from bot.tracker.reply import labels
from bot.tracker.reply.mention import mention
from bot.verdict import Verdict


def reason_to_keep_out(
    repository: Repository, thread: Thread, state: IssueState, ignore: IgnoreSettings, *, old: bool
) -> Result | None:
    """Say why the bot may not write here. With `old`, an issue from before the installation is no reason."""
    issue = thread.issue
    is_covered = not state.asked_at and ignore.covers(issue.title, issue.author, issue.by_bot, issue.labels)
    if state.ignored or thread.is_digest or is_covered:
        return "ignored"
    if issue.locked or not repository.writable:
        return "locked"
    is_new = state.opened_live or old or issue.created_at >= repository.installed_at.replace(microsecond=0)
    return None if state.comment_id or state.asked_at or (is_new and issue.state == "open") else "silent"


def plan(
    issue: Issue,
    state: IssueState,
    ours: Sequence[Comment],
    verdict: Verdict,
    text: str | None,
    wanted: Collection[str],
) -> Changes:
    """Give the writes after which our comment says `text` and the issue has the `wanted` labels, if people allow."""
    before, mentioned = without_marker(ours[0].body) if ours else None, False
    if before is not None:
        asked = set(state.requests) - RETIRED_REQUESTS
        text, marker = text or last_line(before, asked, verdict), Marker.find(ours[0].body)
        is_plain, mentioned = text == verdict.reply, bool(marker and marker.mentioned)
        if line := mention(issue, verdict, before, was_made=mentioned):
            text, mentioned = text + line, True
        is_same = marker and marker.text == Marker.of(issue.repository_id, text).text
        if marker and is_plain and marker.text != Marker.of(issue.repository_id, before).text:
            is_same = is_same or _is_unchanged(marker, state, verdict)  # A person's edit outlasts new wording.
        if marker and is_same and marker.elsewhere == named_elsewhere(verdict):
            text = None
    elif state.comment_deleted:
        text = None
    add, remove = labels.differences(wanted, issue.labels, state.labels)
    if issue.state == "closed" or state.comment_deleted:
        add = ()
    return Changes(before, text, add, remove, tuple(each.id for each in ours[1:]), mentioned=mentioned)


def named_elsewhere(verdict: Verdict) -> tuple[int, int] | None:
    """Give the id of the other repository that the reply names, and the issue's number there."""
    named = (claim.subject for claim in verdict.decision.said("elsewhere"))
    return next(((match.repository_id, match.issue.number) for match in named), None)


def _is_unchanged(marker: Marker, state: IssueState, verdict: Verdict) -> bool:
    """Tell whether a verdict says what the last one did, as far as the marker and the store have a record of that."""
    decision = verdict.decision
    if state.claims:
        return _gist(state.claims) == _gist(each.as_json() for each in decision.rulings)
    same_match = set(decision.same) <= set(marker.same) and bool(decision.same) == bool(marker.same)
    return bool(state.judged_version) and same_match and set(decision.requests) == set(state.requests)


def _gist(rulings: Iterable[Mapping[str, Any]]) -> dict[str, set[str]]:
    """Give the claims that are said, each with the versions that it names."""
    return {it["key"]: set(re.findall(r"\d+(?:\.\d+)+", it["text"])) for it in rulings if it["outcome"] == "said"}
