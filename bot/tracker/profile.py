"""A repository's settings, signatures and templates. Where a file is broken, its last good text stays in force."""

import json
import logging
import re
from datetime import datetime, timedelta
from functools import lru_cache

from bot.errors import InputError
from bot.github.errors import Denied, Gone, Rejected
from bot.github.models import ProfileFiles
from bot.knowledge.base import SUFFIXES
from bot.profile import Files, Profile, build_profile
from bot.settings import SETTINGS_FILE, SIGNATURES_FOLDER, TEMPLATES_FOLDER
from bot.store.tables import now
from bot.tracker.runtime import Tracker

log = logging.getLogger(__name__)

_MAX_AGE = timedelta(hours=1)
"""How long stored files are trusted. A push tells of a change at once, unless its webhook is lost."""
_MAX_PROBLEMS = 20
_ASKS_FOR_DRY_RUN = re.compile(r"^\W*dry.?run\W+(?:true|yes|on)\b", re.IGNORECASE | re.MULTILINE)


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
    last_good = tracker.row().files
    checked_at: datetime | None = now()
    try:
        files, problems = _usable(tracker.repo.profile_files(), last_good)
    except (Denied, Gone, Rejected) as error:
        config = tracker.runtime.config
        cause = error if config.has_app or config.github_token else "that needs GITHUB_TOKEN"
        files, problems, checked_at = (
            dict(last_good),
            [InputError(f"cannot be read: {cause}", path=SETTINGS_FILE)],
            None,
        )
    with tracker.write() as (_, row):
        news = [problem for problem in problems if str(problem) not in row.problems]
        row.files, row.problems, row.checked_at = files, [*map(str, problems)], checked_at
    for problem in news:
        effect = "the last good version stays in force" if problem.path in last_good else "going on without it"
        log.warning("%s: %s; %s", tracker.repo.full_name, problem, effect)


def _usable(found: ProfileFiles, last_good: Files) -> tuple[dict[str, str], list[InputError]]:
    unreadable = [path for path in found.unreadable if path.endswith((*SUFFIXES, ".md"))]
    problems = [InputError("too large, or not text in UTF-8", path=path) for path in unreadable]
    offered = {path: last_good[path] for path in unreadable if path in last_good} | found.files
    files: dict[str, str] = {}
    for place in (SETTINGS_FILE, SIGNATURES_FOLDER, TEMPLATES_FOLDER):
        files |= _repaired(_under(place, offered), _under(place, last_good), problems)
    # A first file with a mistake in it has no last good version, and its author did not expect comments yet.
    if SETTINGS_FILE not in files and _ASKS_FOR_DRY_RUN.search(offered.get(SETTINGS_FILE, "")):
        files[SETTINGS_FILE] = "dry_run: true"
    return files, problems


def _repaired(offered: Files, last_good: Files, problems: list[InputError]) -> Files:
    """Put each broken file back to its last good text, or leave it out if it has none."""
    files = dict(offered)
    for _ in range(_MAX_PROBLEMS):
        try:
            build_profile(files)
        except InputError as error:
            problems.append(error)
            if (broken := error.path) is None or broken not in files:
                break
            if last_good.get(broken, files[broken]) == files[broken]:
                del files[broken]
            else:
                files[broken] = last_good[broken]
        else:
            return files
    return last_good


@lru_cache(maxsize=256)
def _built(stored: str, project: str) -> tuple[Profile, list[str]]:
    # Checked again, because a later release may refuse what an earlier one stored.
    files, problems = _usable(ProfileFiles(json.loads(stored)), {})
    return build_profile(files, default_name=project), [*map(str, problems)]


def _under(place: str, files: Files) -> Files:
    return {path: text for path, text in files.items() if path == place or path.startswith(f"{place}/")}
