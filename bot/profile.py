"""A repository's profile: its settings, the knowledge that applies to it, and its templates."""

import hashlib
import json
import re
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path

from bot.claims.calibration import Vote
from bot.claims.votes import VOTES_FILE, parse_votes
from bot.extract.facts import bundled_folder
from bot.files.text import read_text
from bot.knowledge.base import Knowledge, load_knowledge, read_folder
from bot.match.crash import READING
from bot.render.comment import TEMPLATES_FOLDER, check_templates
from bot.settings import SETTINGS_FILE, SIGNATURES_FOLDER, Settings, parse_settings
from bot.text import patterns

Files = Mapping[str, str]
"""Texts by path."""


@dataclass(frozen=True)
class Profile:
    settings: Settings
    knowledge: Knowledge
    templates: Files
    votes: tuple[Vote, ...] = ()
    """Those that a maintainer saved from the back-test."""

    @cached_property
    def content_hash(self) -> str:
        """A hash that changes with anything that a reply depends on, crashbot's own files included."""
        return _hash(
            _own_files(), self.settings.model_dump_json(), self.knowledge.content_hash, dict(self.templates), self.votes
        )

    @cached_property
    def index_key(self) -> str:
        """A hash of what an issue's fingerprint depends on. Rewording a signature leaves it as it is."""
        project = self.settings.project.model_dump_json(include={"name", "packages", "version_pattern"})
        return _hash(project, self.knowledge.recognition_hash)


@patterns.budget()
def build_profile(
    files: Files | None = None,
    *,
    default_name: str | None = None,
    project: str | None = None,
    settings_file: str = SETTINGS_FILE,
    signatures: str = SIGNATURES_FOLDER,
    defaults: Files | None = None,
) -> Profile:
    """Build the profile from a repository's files. Raises `InputError` with the file and line of the first mistake.

    The project's name is `project`, or else the one in the settings, or else `default_name`. `defaults` are the
    files of the owner's `.github` repository.
    """
    files, defaults = files or {}, defaults or {}
    settings = parse_settings(files.get(settings_file, ""), settings_file)
    if SETTINGS_FILE in defaults:
        settings = settings.over(parse_settings(defaults[SETTINGS_FILE]))
    settings = settings.for_project(project or settings.project.name or default_name)
    templates = {**_inside(TEMPLATES_FOLDER, defaults), **_inside(TEMPLATES_FOLDER, files)}
    check_templates(templates)
    own, shared = _inside(signatures, files), _inside(SIGNATURES_FOLDER, defaults)
    votes = parse_votes(files[VOTES_FILE]) if VOTES_FILE in files else ()
    return Profile(settings, load_knowledge(own, settings, folder=signatures, defaults=shared), templates, votes)


def read_profile(checkout: Path | None, project: str | None = None, signatures: Path | str | None = None) -> Profile:
    """Read the profile of a checkout on disk. The folder `signatures` takes the place of the checkout's own."""
    files, settings_file = {}, (checkout or Path()) / SETTINGS_FILE
    if checkout is not None:
        if settings_file.exists():
            files[str(settings_file)] = read_text(settings_file)
        if (checkout / VOTES_FILE).exists():
            files[VOTES_FILE] = read_text(checkout / VOTES_FILE)
        if signatures is None and (checkout / SIGNATURES_FOLDER).is_dir():
            signatures = checkout / SIGNATURES_FOLDER
        templates = filter(Path.is_file, sorted((checkout / TEMPLATES_FOLDER).glob("[!.]*")))
        files |= {f"{TEMPLATES_FOLDER}/{file.name}": read_text(file) for file in templates}
    folder = str(signatures or SIGNATURES_FOLDER).rstrip("/")
    if signatures is not None:
        files |= {f"{folder}/{name}": text for name, text in read_folder(signatures).items()}
    name = _repository_name(checkout) if checkout and not project else None
    return build_profile(files, default_name=name, project=project, settings_file=str(settings_file), signatures=folder)


def _repository_name(checkout: Path) -> str | None:
    """Name the repository after its `origin`, or else its folder. A folder that is no checkout has no name."""
    if (checkout / ".git").exists():
        with suppress(OSError, subprocess.SubprocessError):
            command = ["git", "-C", str(checkout), "config", "remote.origin.url"]
            url = subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=10).stdout
            if found := re.search(r"([\w.-]+?)(?:/?\.git)?/?$", url.strip()):
                return found[1]
    elif not (checkout / ".github").is_dir():
        return None
    return checkout.resolve().name


def _inside(folder: str, files: Files) -> Files:
    return {path.removeprefix(f"{folder}/"): text for path, text in files.items() if path.startswith(f"{folder}/")}


@cache
def _own_files() -> str:
    """Hash crashbot's code, templates and tables, since an install from git changes them under one version."""
    files = {*Path(__file__).resolve().parent.rglob("*.*"), *bundled_folder().rglob("*.*")}
    contents = sorted(file.read_bytes() for file in files if file.suffix in (".py", ".md", ".yml", ".json"))
    return hashlib.sha256(b"".join(contents)).hexdigest()


def _hash(*parts: object) -> str:
    return hashlib.sha256(json.dumps([version("crashbot"), READING, *parts]).encode()).hexdigest()[:16]
