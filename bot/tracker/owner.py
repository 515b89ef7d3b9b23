"""Build the digest of all the synced repositories of one owner."""

from bot.errors import InputError
from bot.github.errors import Gone
from bot.history.model import Digest
from bot.history.owner import owner_digest
from bot.store.tables import now
from bot.tracker.installations import confirm
from bot.tracker.nightly.digest import stored_part
from bot.tracker.outcome import NotStored
from bot.tracker.profile import stored_profile
from bot.tracker.runtime import Runtime, Tracker


def stored_owner_digest(runtime: Runtime, owner: str, *, private: bool = False) -> Digest:
    """Cover the repositories that GitHub now shows to be public, with a call each. With `private`, cover all."""
    stored = map(runtime.tracker, runtime.repository_ids())
    synced = [it for it in stored if it.repo.full_name.lower().startswith(f"{owner.lower()}/") and it.row().synced_at]
    if not synced:
        raise InputError(f"{owner} is neither a file nor the owner of a synced repository: run `bot sync` first")
    if not (trackers := [each for each in synced if private or _is_public(each)]):
        raise InputError(f"{owner} has no synced repository that is public: --private covers the others")
    url = trackers[0].url.rpartition("/")[0]
    parts = [stored_part(each, stored_profile(each)) for each in trackers]
    return owner_digest(url.rpartition("/")[2], url, parts, now())


def _is_public(tracker: Tracker) -> bool:
    try:
        return not confirm(tracker).private
    except (Gone, NotStored):
        return False
