"""A repository's settings, signatures and templates, from a checkout on disk."""

from pathlib import Path
from typing import NamedTuple

from bot.files.text import read_text
from bot.knowledge.base import Knowledge, load_knowledge, read_folder
from bot.render.comment import check_templates
from bot.settings import SETTINGS_FILE, SIGNATURES_FOLDER, TEMPLATES_FOLDER, Settings, parse_settings


class Setup(NamedTuple):
    knowledge: Knowledge
    settings: Settings
    templates: dict[str, str]


def read_setup(checkout: Path | None, project: str | None = None, signatures: Path | str | None = None) -> Setup:
    """`signatures` is read in place of the checkout's own folder. Raises `InputError` for a broken file."""
    settings, templates = Settings(), {}
    if checkout is not None:
        if (file := checkout / SETTINGS_FILE).exists():
            settings = parse_settings(read_text(file), str(file))
        if signatures is None and (checkout / SIGNATURES_FOLDER).is_dir():
            signatures = checkout / SIGNATURES_FOLDER
        files = sorted((checkout / TEMPLATES_FOLDER).glob("[!.]*"))
        templates = {file.name: read_text(file) for file in files if file.is_file()}
        check_templates(templates)
    settings = settings.for_project(project)
    own = read_folder(signatures) if signatures is not None else None
    return Setup(load_knowledge(own, settings, folder=str(signatures or SIGNATURES_FOLDER)), settings, templates)
