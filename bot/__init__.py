"""crashbot reads crash reports. The names here are its Python API; all else may change between releases."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bot.api import Classifier
    from bot.errors import BotError, InputError
    from bot.files.issues import read_issues
    from bot.files.text import read_report
    from bot.report import Comment, Report
    from bot.verdict import Verdict

__all__ = ["BotError", "Classifier", "Comment", "InputError", "Report", "Verdict", "read_issues", "read_report"]

_HOMES = {
    "BotError": "errors",
    "Classifier": "api",
    "Comment": "report",
    "InputError": "errors",
    "Report": "report",
    "Verdict": "verdict",
    "read_issues": "files.issues",
    "read_report": "files.text",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that a command pays only for what it needs."""
    if name not in _HOMES:
        raise AttributeError(f"module 'bot' has no attribute {name!r}")
    return getattr(import_module(f"bot.{_HOMES[name]}"), name)
