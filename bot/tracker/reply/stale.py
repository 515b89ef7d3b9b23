"""Which issues need another look. It is read off the store, so a pass that was cut off resumes by asking again."""

from sqlalchemy import and_, select

from bot.profile import Profile
from bot.store.tables import Comment, Entry, Issue, IssueState
from bot.tracker.reply.reconcile import judged_with
from bot.tracker.runtime import Tracker


def stale_issues(tracker: Tracker, profile: Profile, *, old: bool = False) -> list[int]:
    """The issues on which the bot may write, and whose verdict may differ from the last one. Lowest number first.

    An open one is due when it, the profile or, for a crash, any earlier issue has changed. A closed one is due only
    for a command, or when its comment names an issue that has been deleted.
    """
    installed_at = tracker.row().installed_at.replace(microsecond=0)
    with tracker.read() as session:
        cases = {case.number: case for case in session.execute(_CASES.where(IssueState.repository_id == tracker.id))}
        commanded, marked = (
            set(
                session.scalars(select(Comment.number).where(Comment.repository_id == tracker.id, Comment.kind == kind))
            )
            for kind in ("command", "marked")
        )
        rows = session.execute(_ENTRIES.where(Entry.repository_id == tracker.id).order_by(Entry.number)).all()
    revisions = {row.number: row.revision for row in rows}
    erased = {row.number for row in rows if row.state is None}
    profiles = {judged_with(profile, True), judged_with(profile, old)}
    found, latest_before = [], 0
    for row in rows:
        case = cases.get(row.number)
        judged_at = case.judged_revision if case else 0
        changed_citations = {number for number in (case.cited if case else ()) if revisions.get(number, 0) > judged_at}
        edited = case is None or case.judged_version != row.version
        if row.state is None:
            is_due = False
        elif (edited and row.number in commanded) or changed_citations & erased:
            is_due = True
        elif row.state == "open":
            is_ours = row.number in marked or (case is not None and bool(case.opened_live or case.asked_at))
            outdated = case is None or case.judged_setup not in profiles or (row.is_crash and latest_before > judged_at)
            is_due = (old or is_ours or row.created_at >= installed_at) and bool(
                edited or outdated or changed_citations
            )
        else:
            is_due = False
        if is_due:
            found.append(row.number)
        latest_before = max(latest_before, row.revision)
    return found


_CASES = select(
    IssueState.number,
    IssueState.opened_live,
    IssueState.asked_at,
    IssueState.cited,
    IssueState.judged_version,
    IssueState.judged_revision,
    IssueState.judged_setup,
)
_ENTRIES = select(Entry.number, Entry.revision, Entry.is_crash, Issue.state, Issue.version, Issue.created_at).outerjoin(
    Issue, and_(Issue.repository_id == Entry.repository_id, Issue.number == Entry.number)
)
