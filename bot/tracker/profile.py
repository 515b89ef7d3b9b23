"""Keep a repository's settings, signatures and templates in the store, and build its profile from them."""

import json
import logging
from dataclasses import replace
from datetime import timedelta
from functools import lru_cache

from bot.github.models import ProfileFiles
from bot.profile import Profile, build_profile
from bot.store.tables import now
from bot.tracker.runtime import Tracker
from bot.tracker.usable_files import HOLD, read_files, usable_files

log = logging.getLogger(__name__)

_MAX_AGE = timedelta(hours=1)
"""How long stored files are trusted. A push tells of a change at once, unless its webhook is lost."""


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
    return _stored(tracker)[0]


def profile_problems(tracker: Tracker) -> list[str]:
    """Say why the files on the default branch are not all in force, each with its file and line."""
    return [*tracker.row().problems, *_stored(tracker)[1]]


def _stored(tracker: Tracker) -> tuple[Profile, list[str]]:
    row = tracker.row()
    return _built(json.dumps(row.files, sort_keys=True), row.full_name.partition("/")[2])


def _refresh(tracker: Tracker) -> None:
    config, checked_at = tracker.runtime.config, now()
    usable = read_files(tracker.repo, tracker.row().files, anonymous=not (config.has_app or config.github_token))
    with tracker.write() as (_, row):
        news = [problem for problem in usable.problems if problem not in row.problems]
        row.files, row.problems, row.checked_at = usable.files, usable.problems, checked_at if usable.was_read else None
    for problem in news:
        log.warning("%s: %s", tracker.repo.full_name, problem)


@lru_cache(maxsize=256)
def _built(stored: str, project: str) -> tuple[Profile, list[str]]:
    files = json.loads(stored)
    # Checked again, because a later release may refuse what an earlier one stored.
    usable = usable_files(ProfileFiles(files), {})
    profile = build_profile(usable.files, default_name=project)
    if HOLD in files or HOLD in usable.files:
        profile = replace(profile, settings=profile.settings.model_copy(update={"dry_run": True}))
    return profile, usable.problems
