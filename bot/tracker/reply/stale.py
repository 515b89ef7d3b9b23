"""Which issues must be judged again. It is read off the store, so a run that was cut off resumes by asking again."""

from datetime import timedelta

from bot.claims.calibration import learned_shifts
from bot.match.vectors import Embedder
from bot.profile import Profile
from bot.store import entries, links, states
from bot.store.tables import CommentKind, now
from bot.tracker.feedback import stored_votes
from bot.tracker.neighbours.stored import Neighbours
from bot.tracker.runtime import Tracker

_RECENT = timedelta(days=1)


def judged_with(tracker: Tracker, profile: Profile, old: bool, embedder: Embedder | None) -> str:
    """Name a verdict's profile, symbols, learned shifts and model, and whether older issues could get a comment."""
    shifts = "".join(f"+{kind}{shift}" for kind, shift in learned_shifts(stored_votes(tracker)).items() if shift)
    stamp = tracker.runtime.symbols.stamp if tracker.runtime.symbols else ""
    return f"{profile.content_hash}{stamp}{shifts}{'+old' if old else ''} {embedder.name if embedder else ''}"


def stale_issues(
    tracker: Tracker, profile: Profile, *, old: bool = False, urgent: bool = False, cause: int = 0
) -> list[int]:
    """List the issues on which the bot may write, and whose verdict may differ from the last one, lowest first.

    An open one is stale when it, the profile or, for a crash, any earlier issue has changed. A closed one is stale only
    for a command, or when its comment waits for a release or names an issue that has been deleted. `urgent` keeps those
    that do not wait for the night: today's, and those whose comment names an issue that has changed. `cause` keeps
    those that this issue may bear on.

    A change in another repository makes open crashes stale, and any issue whose comment names one. That is urgent.
    """
    installed_at, today = tracker.row().installed_at.replace(microsecond=0), now() - _RECENT
    with tracker.read() as session:
        rows = states.last_verdicts(session, tracker.id, today if urgent else None)
        commanded = states.with_comment(session, tracker.id, CommentKind.COMMAND)
        marked = states.with_comment(session, tracker.id, CommentKind.MARKED)
        waiting = states.waiting_for_release(session, tracker.id)
        naming = {} if cause else links.named_by_comments(session, tracker.id)
        watched = {row.number: row for row in rows if not urgent or (row.looked_at and row.looked_at > today)}
        since = min((row.judged_revision or 0 for row in watched.values()), default=None)
        changes = entries.revisions(session, tracker.id, since, {each for row in rows for each in row.cited or ()})
    # These are compared as prefixes, so that a verdict made with the model stays valid while the model is missing.
    profiles = tuple(judged_with(tracker, profile, each, tracker.runtime.embedder()) for each in (True, old))
    neighbours = None if cause else Neighbours.read(tracker, profile).key
    found, latest_before, earlier = [], 0, sorted(changes.values(), reverse=True)
    for row in rows:
        while earlier and earlier[-1].number < row.number:
            latest_before = max(latest_before, earlier.pop().revision)
        judged_at, is_edited = row.judged_revision or 0, row.judged_version != row.version
        cited = [changes[each] for each in row.cited or () if each in changes and changes[each].revision > judged_at]
        neighbours_changed = neighbours is not None and (row.judged_neighbours or "") != neighbours
        must_be_mended = (
            (is_edited and row.number in commanded)
            or any(each.erased_at for each in cited)
            or (cited and row.number in waiting)
        )
        may_differ = (
            is_edited
            or cited
            or not (row.judged_setup or "").startswith(profiles)
            or (row.is_crash and (latest_before > judged_at or neighbours_changed))
        )
        is_ours = old or row.number in marked or row.opened_live or row.asked_at or row.created_at >= installed_at
        is_stale = must_be_mended or (row.state == "open" and is_ours and may_differ)
        is_asked_for = (cited or row.number in watched) and (row.number > cause or cause in (row.cited or ()))
        if (is_stale and is_asked_for) or (neighbours_changed and row.number in naming):
            found.append(row.number)
    return found
