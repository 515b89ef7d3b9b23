"""A repository's settings, signatures and templates. Where a file is broken, its last good text stays in force."""

import hashlib
import json
import logging
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import lru_cache
from importlib.metadata import version

from bot.errors import InputError
from bot.github.errors import Denied, Gone, Rejected
from bot.github.models import ConfigFiles
from bot.knowledge.base import SUFFIXES, Knowledge, load_knowledge
from bot.render.comment import check_templates
from bot.settings import SETTINGS_FILE, SIGNATURES_FOLDER, TEMPLATES_FOLDER, Settings, parse_settings
from bot.store.tables import now
from bot.tracker.runtime import Tracker

log = logging.getLogger(__name__)

Files = Mapping[str, str]

_MAX_AGE = timedelta(hours=1)
"""A push tells of a change at once. This is for the push whose webhook was lost."""
_MAX_PROBLEMS = 20
_ASKS_FOR_DRY_RUN = re.compile(r"^\W*dry.?run\W+(?:true|yes|on)\b", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Setup:
    settings: Settings
    knowledge: Knowledge
    templates: Files
    digest: str
    """Changes with any of the three, and with each release."""
    problems: tuple[str, ...] = ()
    """Why the files on the default branch are not all in force, each with its file and line."""


def load_setup(tracker: Tracker, *, refresh: bool = False) -> Setup:
    """Asks GitHub, in one call, if `refresh` is set or the stored files are old."""
    row = tracker.row()
    if refresh or row.checked_at is None or now() - row.checked_at > _MAX_AGE:
        with tracker.runtime.database.lock("files", tracker.id):
            # Another job may have read them while this one waited for the lock.
            if refresh or tracker.row().checked_at == row.checked_at:
                _refresh(tracker)
    return stored_setup(tracker)


def stored_setup(tracker: Tracker) -> Setup:
    """From the files as they were last read, with no call to GitHub."""
    row = tracker.row()
    setup = _built(json.dumps(row.files, sort_keys=True), row.full_name.partition("/")[2])
    return replace(setup, problems=(*row.problems, *setup.problems))


def _refresh(tracker: Tracker) -> None:
    last_good = tracker.row().files
    checked_at: datetime | None = now()
    try:
        files, problems = _usable(tracker.repo.config_files(), last_good)
    except (Denied, Gone, Rejected) as error:
        config = tracker.runtime.config
        cause = error if config.has_app or config.github_token else "that needs GITHUB_TOKEN"
        files, problems, checked_at = dict(last_good), [f"{SETTINGS_FILE}: cannot be read: {cause}"], None
    with tracker.write() as (_, row):
        news = [problem for problem in problems if problem not in row.problems]
        row.files, row.problems, row.checked_at = files, problems, checked_at
    for problem in news:
        kept = any(problem.startswith(f"{path}:") for path in last_good)
        effect = "the last good version stays in force" if kept else "going on without it"
        log.warning("%s: %s; %s", tracker.repo.full_name, problem, effect)


def _usable(found: ConfigFiles, last_good: Files) -> tuple[dict[str, str], list[str]]:
    unreadable = [path for path in found.unreadable if path.endswith((*SUFFIXES, ".md"))]
    problems = [f"{path}: too large, or not text in UTF-8" for path in unreadable]
    offered = {path: last_good[path] for path in unreadable if path in last_good} | found.files
    files: dict[str, str] = {}
    for place, check in _CHECKS.items():
        files |= _repaired(_under(place, offered), _under(place, last_good), check, problems)
    # A first file with a mistake in it has no last good version, and its author did not expect comments yet.
    if SETTINGS_FILE not in files and _ASKS_FOR_DRY_RUN.search(offered.get(SETTINGS_FILE, "")):
        files[SETTINGS_FILE] = "dry_run: true"
    return files, problems


def _repaired(offered: Files, last_good: Files, check: Callable[[Files], object], problems: list[str]) -> Files:
    """The offered files, with each broken one put back to its last good text, or left out if it has none."""
    files = dict(offered)
    for _ in range(_MAX_PROBLEMS):
        try:
            check(files)
        except InputError as error:
            problems.append(str(error))
            broken = next((path for path in files if str(error).startswith(f"{path}:")), None)
            if broken is None:
                break
            if last_good.get(broken, files[broken]) == files[broken]:
                del files[broken]
            else:
                files[broken] = last_good[broken]
        else:
            return files
    return last_good


@lru_cache(maxsize=256)
def _built(stored: str, project: str) -> Setup:
    # Checked again, because a later release may refuse what an earlier one stored.
    files, problems = _usable(ConfigFiles("", json.loads(stored)), {})
    settings = _settings(files)
    settings = settings.for_project(settings.project.name or project)
    knowledge = load_knowledge(_relative(SIGNATURES_FOLDER, files), settings)
    templates = _relative(TEMPLATES_FOLDER, files)
    content = [version("crashbot"), settings.model_dump_json(), knowledge.digest, templates]
    digest = hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]
    return Setup(settings, knowledge, templates, digest, tuple(problems))


def _settings(files: Files) -> Settings:
    return parse_settings(files.get(SETTINGS_FILE, ""))


def _under(place: str, files: Files) -> Files:
    return {path: text for path, text in files.items() if path == place or path.startswith(f"{place}/")}


def _relative(folder: str, files: Files) -> Files:
    return {path.removeprefix(f"{folder}/"): text for path, text in _under(folder, files).items()}


_CHECKS: dict[str, Callable[[Files], object]] = {
    SETTINGS_FILE: _settings,
    SIGNATURES_FOLDER: lambda files: files and load_knowledge(_relative(SIGNATURES_FOLDER, files)),
    TEMPLATES_FOLDER: lambda files: check_templates(_relative(TEMPLATES_FOLDER, files)),
}
