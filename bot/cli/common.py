"""Inputs and output files that several commands share."""

import gzip
import os
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

from bot.claims.questions import Answerers
from bot.errors import BotError, InputError
from bot.fixes.clone import read_clone
from bot.fixes.records import Archive
from bot.profile import Profile, read_profile
from bot.report import Report
from bot.source.model import SourceQuestion
from bot.text.references import RepositoryName


def load_profile(project: str | None, signatures: Path | None) -> Profile:
    """Read the profile of the working folder: in a checkout, a command behaves as the bot does on that repository."""
    return read_profile(Path(), project, signatures)


def is_on_github(name: str) -> bool:
    """Whether an input names an issue, as owner/repo#N or by its URL, and no file."""
    return not Path(name).exists() and bool(re.match(r"https?://|[\w.-]+/[\w.-]+#\d+$", name))


def repository_url(repo: str | None) -> str | None:
    """Turn `--repo`, which is OWNER/REPO or a repository's address, into that address."""
    found = re.fullmatch(r"(https?://[\w.:-]+/)?([\w.-]+/[\w.-]+?)(?:\.git|/issues)?/?", repo or "")
    if repo and not found:
        raise InputError(f"--repo {repo[:80]!r}: give OWNER/REPO, or the repository's web address")
    return found and f"{found[1] or 'https://github.com/'}{found[2]}"


def load_archive(reports: Iterable[Report], profile: Profile, git: Path | None) -> tuple[Archive, Answerers]:
    """Gather what became of a file's issues. The project's clone, if one is given, tells of fixes and places frames."""
    clone = read_clone(git, profile.settings.project.names) if git else None
    return Archive(reports, profile.settings.project.names, clone), {SourceQuestion: clone} if clone else {}


def read_upstreams(options: list[str] | None) -> dict[str, list[Report]]:
    """Read the issues file of each `--upstream`, by its repository."""
    found: dict[str, list[Report]] = {}
    for option in options or ():
        from bot.files.issues import read_export

        name, _, path = option.partition("=")
        try:
            place = RepositoryName.read(name if path else "")
        except ValueError:
            raise InputError(f"--upstream {option[:80]!r}: give OWNER/REPO=ISSUES, as in acme/lib=lib.jsonl") from None
        if place.key in (RepositoryName.read(each).key for each in found):
            raise InputError(f"--upstream: {place.full_name} is given twice")
        # A shell leaves a tilde after `=` as it is.
        reports, url = read_export(Path(path).expanduser())
        found[str(RepositoryName(place.full_name, place.host or urlsplit(url or "").netloc))] = reports
    return found


def check_output(path: Path, option: str, source: str | None = None) -> None:
    """Refuse an output path that cannot be written or is the `source` file, before the long work starts."""
    if path.is_dir():
        raise InputError(f"is a folder; {option} takes a file's name", path=path)
    if not path.parent.is_dir():
        raise InputError(f"no such folder as {path.parent}", path=path)
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise InputError("permission denied", path=path)
    if source and path.exists() and Path(source).exists() and path.samefile(source):
        raise InputError(f"{option} would overwrite the issues file", path=path)


def write_output(path: Path, text: str | Iterable[str]) -> None:
    """Write a text or its pieces, compressed if the name ends in `.gz`. Only a complete file replaces an older one."""
    in_place = path.exists() and not (path.is_file() and os.access(path.resolve().parent, os.W_OK))
    draft = path if in_place else path.resolve().with_name(f".{path.name}.part")
    try:
        with (gzip.open if path.suffix == ".gz" else open)(draft, "wt", encoding="utf-8", errors="replace") as file:
            file.writelines([text] if isinstance(text, str) else text)
        if not in_place:
            draft.replace(path.resolve())
    except OSError as error:
        raise BotError(f"{path}: cannot be written: {(error.strerror or str(error)).lower()}") from None
    finally:
        if not in_place:
            draft.unlink(missing_ok=True)
