"""Profiles and pipelines from the texts of a repository's files."""

from bot.match.embedding import load_embedder
from bot.profile import build_profile
from bot.settings import SETTINGS_FILE, SIGNATURES_FOLDER
from bot.triage import Sources, Triager


def profile(settings="", files=None):
    """`files` are laid out like `signatures/`."""
    own = {f"{SIGNATURES_FOLDER}/{name}": text for name, text in (files or {}).items()}
    return build_profile({SETTINGS_FILE: settings, **own})


def triager(settings="", files=None, model=False):
    return Triager(profile(settings, files), load_embedder() if model else None)


def triage(triager, report, index):
    """Give the verdict on one report, from the issues of an index alone."""
    return triager.judge(triager.analyse(report), Sources(index))
