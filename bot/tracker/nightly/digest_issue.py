"""Keep the digest in one issue of the repository."""

from contextlib import suppress

from bot.github.errors import ReadOnly
from bot.history.model import Digest
from bot.history.views.digest_markdown import digest_markdown
from bot.store import mirror, nightly
from bot.store.issues import DIGEST_TITLE
from bot.store.tables import now
from bot.text.markers import DIGEST_MARKER
from bot.tracker.outcome import Changes
from bot.tracker.runtime import Tracker


def update_digest_issue(tracker: Tracker, digest: Digest, *, dry_run: bool) -> tuple[int | None, Changes] | None:
    """Write the digest to its issue, unless a person has closed that. Gives the number and the change, if any."""
    body = f"{DIGEST_MARKER} v=1 -->\n{digest_markdown(digest)}".strip()
    number, state, before = _find(tracker) or (None, "open", None)
    if state != "open" or (before or "").strip() == body:
        return None
    if dry_run:
        return number, Changes(before, body)
    with suppress(ReadOnly):
        issue = tracker.repo.edit_issue(number, body) if number else tracker.repo.create_issue(DIGEST_TITLE, body)
        with tracker.write() as (session, row):
            mirror.save_listed_issues(session, row, [issue], now())
        return issue.number, Changes(before, body)
    return None


def _find(tracker: Tracker) -> tuple[int, str, str] | None:
    """Find the issue by marker and author, as anyone can paste the marker. Ask GitHub before a second is made."""
    login = tracker.repo.login()
    with tracker.read() as session:
        found = [(each.number, each.state, each.body) for each in nightly.digest_issues(session, tracker.id, login)]
    listed = () if found else tracker.repo.issues_by(login)
    found += [(each.number, each.state, each.body) for each in listed if DIGEST_MARKER in each.body]
    return min(found, default=None)
