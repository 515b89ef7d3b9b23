"""Decide which of a repository's files are in force. Where one is broken, its last good text stays."""

import re
import time
from dataclasses import dataclass, field, replace

from bot.claims.votes import VOTES_FILE
from bot.errors import InputError
from bot.github.errors import Denied, Gone, Rejected
from bot.github.models import ProfileFiles
from bot.github.repo import Repo
from bot.knowledge.base import SUFFIXES
from bot.profile import Files, build_profile
from bot.render.comment import TEMPLATES_FOLDER
from bot.settings import DEFAULTS_REPOSITORY, SETTINGS_FILE, SIGNATURES_FOLDER

HOLD = "write nothing"
"""A special key among the stored files. It means that the settings are unknown, so nothing may be written."""
_DEFAULTS = f"owner's {DEFAULTS_REPOSITORY} repository: "
"""The prefix of the keys of the owner's files, and of messages about them."""

_MAX_LISTED = 20
_MAX_SECONDS = 10
"""The processor time for finding broken files, each of which takes another attempt to build the profile."""
_ASKS_FOR_DRY_RUN = re.compile(r"^\W{0,20}dry.?run\W{1,20}(?:true|yes|on)\b", re.IGNORECASE | re.MULTILINE)


@dataclass(slots=True)
class UsableFiles:
    last_good: Files
    files: dict[str, str] = field(default_factory=dict)
    errors: list[InputError] = field(default_factory=list)
    was_read: bool = True
    """False if GitHub refused to show the files."""
    defaults: "UsableFiles | None" = None

    @property
    def stored(self) -> dict[str, str]:
        """The files together with the owner's, as `split` reads them."""
        return self.files | {
            _DEFAULTS + path: text for path, text in (self.defaults.files if self.defaults else {}).items()
        }

    @property
    def problems(self) -> list[str]:
        """Give a line for each error, with what the bot does about it."""
        lines = [f"{error}; {self._effect(error.path)}" for error in self.errors[:_MAX_LISTED]]
        more = len(self.errors) - len(lines)
        lines += [f"and {more:,} more"] * bool(more)
        return lines + [_DEFAULTS + line for line in (self.defaults.problems if self.defaults else ())]

    def _effect(self, path: str | None) -> str:
        if HOLD in self.files and not (path or "").startswith((SIGNATURES_FOLDER, TEMPLATES_FOLDER, VOTES_FILE)):
            return "nothing is written until this is mended"
        return "the last good version stays in force" if _under(path or "", self.last_good) else "going on without it"


def split(stored: Files) -> ProfileFiles:
    """Separate the stored files into the repository's own and its owner's."""
    shared = {path.removeprefix(_DEFAULTS): text for path, text in stored.items() if path.startswith(_DEFAULTS)}
    own = {path: text for path, text in stored.items() if not path.startswith(_DEFAULTS)}
    return ProfileFiles(own, defaults=ProfileFiles(shared) if shared else None)


def read_files(repo: Repo, last_good: Files, *, anonymous: bool = False) -> UsableFiles:
    """Read the files on the default branch, and keep those that work."""
    try:
        return usable_files(repo.profile_files(), last_good)
    except (Denied, Gone, Rejected) as error:
        refusal = InputError(f"cannot be read: {'that needs GITHUB_TOKEN' if anonymous else error}", path=SETTINGS_FILE)
        hold = {} if SETTINGS_FILE in last_good else {HOLD: ""}
        return UsableFiles(last_good, {**last_good, **hold}, [refusal], was_read=False)


def usable_files(found: ProfileFiles, last_good: Files) -> UsableFiles:
    """Check the owner's files by themselves, and then the repository's on top of them."""
    before = split(last_good)
    kept = before.defaults.files if before.defaults else {}
    defaults = _usable(found.defaults, kept, {}) if found.defaults else None
    # To a credential that it is not shared with, a repository that was made private looks deleted.
    settings = {path: text for path, text in kept.items() if path in (SETTINGS_FILE, HOLD)}
    if found.defaults.is_hidden if found.defaults else settings:
        refusal = InputError("cannot be read, as that repository is private or gone", path=SETTINGS_FILE)
        defaults = UsableFiles(kept, settings | ({HOLD: ""} if found.defaults else {}), [refusal], was_read=False)
    return replace(_usable(found, before.files, defaults.files if defaults else {}), defaults=defaults)


def _usable(found: ProfileFiles, last_good: Files, defaults: Files) -> UsableFiles:
    unreadable = [path for path in found.unreadable if path.lower().endswith((*SUFFIXES, ".md"))]
    errors = [InputError("too large, or not text", path=path) for path in unreadable]
    has_settings = SETTINGS_FILE in found.files or SETTINGS_FILE in unreadable
    misplaced = () if has_settings else found.misplaced
    errors += [InputError(f"the settings file must be named {SETTINGS_FILE}", path=path) for path in misplaced]
    kept = [*unreadable, *([SETTINGS_FILE] if misplaced else [])]
    offered = {path: last_good[path] for path in kept if path in last_good} | found.files
    files: dict[str, str] = {}
    for place in (SETTINGS_FILE, SIGNATURES_FOLDER, TEMPLATES_FOLDER, VOTES_FILE):
        files |= _repaired(_under(place, offered), _under(place, last_good), _under(place, defaults), errors)
    text = offered.get(SETTINGS_FILE, "")
    is_unknown = (has_settings or misplaced) and SETTINGS_FILE not in files
    # Someone who switches the dry run on in a broken file expects silence, whatever the last good one says.
    if is_unknown or (text != files.get(SETTINGS_FILE) and _ASKS_FOR_DRY_RUN.search(text)):
        files[HOLD] = ""
    return UsableFiles(last_good, files, sorted(errors, key=lambda error: error.path != SETTINGS_FILE))


def _repaired(offered: Files, last_good: Files, defaults: Files, errors: list[InputError]) -> Files:
    """Put each broken file back to its last good text, or leave it out if it has none."""
    files, deadline = dict(offered), time.thread_time() + _MAX_SECONDS
    while True:
        try:
            build_profile(files, defaults=defaults)
        except InputError as error:
            errors.append(error)
            if (broken := error.path) is None or broken not in files or time.thread_time() > deadline:
                return last_good
            if last_good.get(broken, files[broken]) == files[broken]:
                del files[broken]
            else:
                files[broken] = last_good[broken]
        else:
            return files


def _under(place: str, files: Files) -> Files:
    return {path: text for path, text in files.items() if path == place or path.startswith(f"{place}/")}
