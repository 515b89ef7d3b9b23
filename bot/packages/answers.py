"""Keep an index's answers, so that each question is asked once, and few are asked in an hour."""

import logging
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.errors import InputError
from bot.packages.question import Answer, Question

log = logging.getLogger(__name__)

VARIABLE = "CRASHBOT_PACKAGE_INDEX"
PER_HOUR = 60
HOUR = 3600
_KEPT_SECONDS = {"failed": HOUR, "nowhere": 7 * 24 * HOUR}
"""An index recovers, and a new release may bring the name. Every other answer is about files that never change."""


class Record(BaseModel):
    """An answer as it is stored."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    asked_at: float
    answer: Answer


class AnswerCache(Protocol):
    """Where records are kept, as JSON under their question's key."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, record: str) -> None: ...

    def since(self, moment: float) -> int:
        """Count the records that were put after this moment, in seconds since the epoch."""


def index_address(setting: str | None) -> str | None:
    """Check the setting of the package index, and give None for `none`. An empty one stands for the default."""
    setting = (setting or "").strip()
    if setting.lower() == "none":
        return None
    with suppress(ValueError):
        parts = urlsplit(setting)
        if parts.username or parts.password:
            raise InputError(f"{VARIABLE}: the bot sends no credentials to an index, so give an address without them")
        if not setting or (parts.scheme in ("http", "https") and parts.hostname and parts.port != 0):
            return setting.rstrip("/")
    raise InputError(f"{VARIABLE}: expected `none`, or a simple index's address such as https://HOST/simple")


@dataclass(frozen=True, slots=True)
class Answers:
    """The answers of one index. `address` is from `index_address`."""

    address: str
    cache: AnswerCache
    per_hour: int = PER_HOUR
    clock: Callable[[], float] = time.time

    def stored(self, question: Question) -> Answer | None:
        """Give the last answer to the question, however old, without asking the index."""
        record = self._record(question)
        return record.answer if record else None

    def is_open(self, question: Question, after: float = 0) -> bool:
        """Tell whether the index has yet to be asked, or may have a better answer `after` so many seconds."""
        record = self._record(question)
        kept = _KEPT_SECONDS.get(record.answer.outcome, float("inf")) if record else 0
        return not record or self.clock() + after - record.asked_at > kept

    def ask(self, question: Question) -> Answer | None:
        """Give the answer, from the index if need be. While the hour's questions are used up, it may be None."""
        if not self.is_open(question):
            return self.stored(question)
        if self.cache.since(self.clock() - HOUR) >= self.per_hour:
            log.warning("the package index has had %d questions in an hour, so this one is not asked", self.per_hour)
            return self.stored(question)
        # These take a third of a second to import, and most reports raise no question.
        from pypi_simple import PYPI_SIMPLE_ENDPOINT

        from bot.packages.lookup.ask import look_up

        # Stored first, so that a question which ends the process counts too, and is not asked again at once.
        self._put(question, Answer(outcome="failed"))
        return self._put(question, look_up(question, self.address or PYPI_SIMPLE_ENDPOINT))

    def _put(self, question: Question, answer: Answer) -> Answer:
        record = Record(asked_at=self.clock(), answer=answer)
        self.cache.put(question.key(self.address), record.model_dump_json(exclude_defaults=True))
        return answer

    def _record(self, question: Question) -> Record | None:
        with suppress(ValidationError):
            return Record.model_validate_json(self.cache.get(question.key(self.address)) or "")
        return None


@dataclass(frozen=True, slots=True)
class Folder:
    """A cache with a file for each record."""

    path: Path

    def get(self, key: str) -> str | None:
        with suppress(OSError):
            return (self.path / f"{key}.json").read_text(encoding="utf-8", errors="replace")
        return None

    def put(self, key: str, record: str) -> None:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            (self.path / f"{key}.json").write_text(record, encoding="utf-8")
        except OSError as error:
            log.warning("the package index's answer cannot be kept in %s: %s", self.path, error.strerror)

    def since(self, moment: float) -> int:
        return sum(file.stat().st_mtime > moment for file in self.path.glob("*.json"))


def local_answers() -> Answers:
    """Give the answers for `--online`, which are kept in the user's cache folder."""
    from platformdirs import user_cache_path

    address = index_address(os.environ.get(VARIABLE))
    if address is None:
        raise InputError(f"--online needs a package index, and {VARIABLE} is `none`")
    # A replay asks in minutes what a tracker asks in years.
    return Answers(address, Folder(user_cache_path("crashbot", appauthor=False) / "packages"), 10 * PER_HOUR)
