"""One JSON object a line on standard error, with no token and no text from an issue."""

import json
import logging
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from pathlib import PurePath

from bot.text.redact import redact

_context: ContextVar[Mapping[str, object]] = ContextVar("log_context")
_FIELDS = ("event", "status", "result", "changes", "calls", "repository_id", "delivery")


@contextmanager
def context(**fields: object) -> Iterator[None]:
    """Add the fields that have a value to every line logged inside."""
    token = _context.set({name: value for name, value in fields.items() if value})
    try:
        yield
    finally:
        _context.reset(token)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": redact(record.getMessage()),
            **_context.get({}),
            **{name: getattr(record, name) for name in _FIELDS if hasattr(record, name)},
        }
        if record.exc_info and (error := record.exc_info[1]):
            # Without the exception's own message, which may quote an issue.
            frames = traceback.extract_tb(error.__traceback__)
            line["error"] = type(error).__name__
            line["stack"] = [f"{PurePath(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(line)


def configure(level: str) -> None:
    """Log as JSON. The level applies only to our loggers: at `debug`, PyGithub would log whole requests."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    for name in ("bot", "dbos", "github", "huggingface_hub"):
        logger = logging.getLogger(name)
        # DBOS adds a handler of its own to a logger that has none.
        logger.handlers, logger.propagate = [logging.NullHandler()], True
        logger.setLevel(level.upper() if name == "bot" else logging.WARNING)
