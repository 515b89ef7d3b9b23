"""Ask GitHub whether a neighbour is public. Nothing about a private one is stored or shown."""

from bot.github.errors import Denied, Gone
from bot.github.models import Repository as Found
from bot.github.repo import Repo
from bot.github.transport import Budget
from bot.store import links
from bot.store.tables import Link, Repository
from bot.text.references import RepositoryName
from bot.tracker.runtime import Tracker


def find_public(tracker: Tracker, full_name: str, budget: Budget, id: int | None = None) -> tuple[Found, Repo] | None:
    """Look a repository up. Gives it with a client that can read it, or None if it is private or missing."""
    runtime = tracker.runtime
    repo = runtime.client(tracker.row().installation_id).repo(full_name, budget)
    try:
        try:
            found = repo.info(id)
        except Denied:  # An organisation with an IP allow list shows its public data only to callers with no token.
            found = (repo := runtime.anonymous.repo(full_name, budget)).info(id)
    except Gone:
        return None
    return None if found.private else (found, repo)


def check(tracker: Tracker, place: RepositoryName, budget: Budget, *, followed: bool) -> Tracker | None:
    """Look a repository up and store the answer. Gives the tracker of its copy, if it is public and `followed`."""
    with tracker.read() as session:
        link = session.get(Link, (tracker.id, place.key))
    found, repo = find_public(tracker, place.full_name, budget, link.first_id if link else None) or (None, None)
    with tracker.runtime.database.lock("links"), tracker.write() as (session, _):
        links.save(
            session, tracker.id, place.key, found if found and found.id != tracker.id else None, followed=followed
        )
        copy = session.get(Repository, -found.id) if found and followed else None
    if not found:
        tracker.runtime.drop_erased()
    return Tracker(tracker.runtime, copy.id, copy.stored_at, repo) if copy and repo else None
