"""Keep a repository's settings, signatures and templates in the store, and build its profile from them."""

import json
import logging
from dataclasses import replace
from datetime import timedelta
from functools import lru_cache

from bot.profile import Profile, build_profile
from bot.settings import SETTINGS_FILE, UpstreamSettings
from bot.store import links
from bot.store.tables import Repository, now
from bot.tracker.runtime import Tracker
from bot.tracker.usable_files import HOLD, read_files, split, usable_files

log = logging.getLogger(__name__)

_MAX_AGE = timedelta(hours=1)
"""How long stored files are trusted. A push refreshes them at once, unless its webhook is lost."""


def load_profile(tracker: Tracker, *, refresh: bool = False) -> Profile:
    """Give the repository's profile. Asks GitHub, in one call, if `refresh` is set or the stored files are old."""
    row = tracker.row()
    if refresh or row.checked_at is None or now() - row.checked_at > _MAX_AGE:
        with tracker.runtime.database.lock("files", tracker.id):
            # Another job may have read them while this one waited for the lock.
            if refresh or tracker.row().checked_at == row.checked_at:
                _refresh(tracker)
    return stored_profile(tracker)


def stored_profile(tracker: Tracker) -> Profile:
    """Build the profile from the files as they were last read, with no call to GitHub."""
    return profile_of(tracker.row())


def profile_problems(tracker: Tracker) -> list[str]:
    """Say why the files on the default branch are not all in force, each with its file and line."""
    profile, problems = _stored(tracker.row())
    known = tracker.query(links.of)
    for label, each in listed_upstreams(tracker, profile).items():
        link = known.get(each.place.key)
        if not each.place.is_on(tracker.host) or (link and not link.target_id):
            cause = f"{label} is no public repository on {tracker.host}"
            problems = [*problems, f"{SETTINGS_FILE}: {cause}; it is not followed"]
        elif link and (link.full_name or "").lower() != link.name:
            problems = [*problems, f"{SETTINGS_FILE}: {label} is renamed; update it, as anyone can take the old name"]
    return [*tracker.row().problems, *problems]


def listed_upstreams(tracker: Tracker, profile: Profile) -> dict[str, UpstreamSettings]:
    """Give the upstreams by labels such as `upstream 1`. Messages use these, as a name may have become private.

    The repository itself is left out, in case the owner's defaults list it.
    """
    listed = enumerate(profile.settings.upstream, 1)
    return {f"upstream {at}": each for at, each in listed if each.place.key != tracker.repo.full_name.lower()}


def profile_of(row: Repository) -> Profile:
    """Build the profile of a stored repository."""
    return _stored(row)[0]


def _stored(row: Repository) -> tuple[Profile, list[str]]:
    return _built(json.dumps(row.files, sort_keys=True), row.full_name.partition("/")[2])


def _refresh(tracker: Tracker) -> None:
    config, checked_at = tracker.runtime.config, now()
    usable = read_files(tracker.repo, tracker.row().files, anonymous=not (config.has_app or config.github_token))
    with tracker.write() as (_, row):
        news = [problem for problem in usable.problems if problem not in row.problems]
        row.files, row.problems = usable.stored, usable.problems
        row.checked_at = checked_at if usable.was_read else None
    for problem in news:
        log.warning("%s: %s", tracker.repo.full_name, problem)


@lru_cache(maxsize=256)
def _built(stored: str, project: str) -> tuple[Profile, list[str]]:
    files = json.loads(stored)
    # Checked again, because a later release may refuse what an earlier one stored.
    usable = usable_files(split(files), {})
    profile = build_profile(
        usable.files, default_name=project, defaults=usable.defaults.files if usable.defaults else {}
    )
    if any(path.endswith(HOLD) and not path.startswith(".") for path in (*files, *usable.stored)):
        profile = replace(profile, settings=profile.settings.model_copy(update={"dry_run": True}))
    return profile, usable.problems
