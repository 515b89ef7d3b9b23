"""The inputs of a stored issue's verdict."""

from bot.match.index import Index
from bot.profile import Profile
from bot.store.issues import Thread
from bot.store.tables import IssueState
from bot.tracker.questions import answerers
from bot.tracker.reply import commands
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
    return Sources(index, lookup, neighbours, answerers(tracker, profile), rejected=state.rejected, marks=marks)
