"""Label the issue that stands for a crash which several people have just reported."""

import logging

from bot.fixes.bursts import WINDOW
from bot.github.errors import Denied, Gone, Moved, ReadOnly, Rejected
from bot.profile import Profile
from bot.store import states
from bot.store.tables import now
from bot.tracker.outcome import Changes
from bot.tracker.reply import labels, publish
from bot.tracker.reply.plan import reason_to_keep_out
from bot.tracker.runtime import Tracker
from bot.tracker.sync import fetch

log = logging.getLogger(__name__)


def label_burst(tracker: Tracker, profile: Profile, root: int, latest: int) -> None:
    """Label the issue `root`, however old it is, if the report `latest` is recent. The label is never taken off."""
    names = profile.settings.labels
    try:
        if not names.burst or fetch.stored_thread(tracker, latest).issue.created_at < now() - WINDOW:
            return
        with tracker.runtime.database.lock("issue", tracker.id, root):
            thread = fetch.stored_thread(tracker, root)
            state = tracker.query(states.get, root)
            reason = reason_to_keep_out(tracker.row(), thread, state, profile.settings.ignore, old=True)
            if reason or not labels.differences([names.burst], thread.issue.labels, state.labels)[0]:
                return
            events = tracker.repo.issue_events(root)
            state.labels = labels.recorded(state.labels, events, tracker.repo.login() if events else "", names)
            if add := labels.differences([names.burst], thread.issue.labels, state.labels)[0]:
                publish.write_labels(tracker, state, thread.issue, Changes(add=add))
                log.info("%s#%d: several people report this crash", thread.full_name, root)
            else:
                publish.save_state(tracker, state)
    except (Denied, Gone, Moved, ReadOnly, Rejected) as error:
        log.warning("%s#%d: the label for a burst cannot be set: %s", tracker.repo.full_name, root, error)
