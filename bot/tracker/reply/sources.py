"""The inputs of a stored issue's verdict."""

from bot.match.index import Index
from bot.profile import Profile
from bot.store.issues import Thread
from bot.store.tables import IssueState
from bot.tracker.feedback import feedback_on
from bot.tracker.questions import answerers
from bot.tracker.reply import commands
from bot.tracker.reply.own_comment import marker_of
from bot.tracker.reply.records import StoredLookup
from bot.tracker.runtime import Tracker
from bot.triage import NeighbourSearch, Sources


def sources_of(
    tracker: Tracker,
    profile: Profile,
    thread: Thread,
    state: IssueState,
    index: Index,
    lookup: StoredLookup,
    neighbours: NeighbourSearch,
) -> Sources:
    """Join the searches with the stored answers, and with what people have said on the issue."""
    marks = commands.rejected_elsewhere(thread, state)
    marker = marker_of(next((each for each in thread.comments if each.id == state.comment_id), None))
    feedback = feedback_on(tracker, state.number, marker.passed if marker else ())
    found = answerers(tracker, profile)
    return Sources(index, lookup, neighbours, found, rejected=state.rejected, marks=marks, feedback=feedback)
