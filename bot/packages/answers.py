"""Keep an index's answers, so that each question is asked once, and few are asked in an hour."""

import json
import logging
import os
import subprocess
import sys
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
_KEPT_SECONDS = {"failed": HOUR, "nowhere": 7 * 24 * HOUR, "found": 7 * 24 * HOUR}
"""An index recovers, and releases come and are yanked. Every other answer is about files that never change."""
_MOST_SECONDS = 60


class Record(BaseModel):
    """An answer as it is stored."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    asked_at: float
    answer: Answer
    reported_at: float = 0
    """Of the report for which it was asked."""
    is_running: bool = False
    """The look-up had only begun. Once its time is up, its process has died, and it counts as failed."""

    def is_too_old(self, question: Question) -> bool:
        """Whether it names a release that may have been yanked before this question's report was filed."""
        return bool(self.answer.before or self.answer.after) and self.reported_at < question.reported_at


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
        """Give the last answer to the question without asking the index."""
        record = self._record(question)
        return record.answer if record and not record.is_too_old(question) else None

    def is_open(self, question: Question, after: float = 0) -> bool:
        """Tell whether the index has yet to be asked, or may have a better answer `after` so many seconds."""
        record = self._record(question)
        kept = _KEPT_SECONDS.get(record.answer.outcome, float("inf")) if record else 0
        return not record or record.is_too_old(question) or self.clock() + after - record.asked_at > kept

    def ask(self, question: Question) -> Answer | None:
        """Give the answer, from the index if need be. While the hour's questions are used up, it may be None."""
        if not self.is_open(question):
            return self.stored(question)
        if self.cache.since(self.clock() - HOUR) >= self.per_hour:
            log.warning("the package index has had %d questions in an hour, so this one is not asked", self.per_hour)
            return self.stored(question)
        earlier = self._record(question)
        # Stored first, so that the question counts at once, and so that a failure is not asked again for an hour.
        failed = self._put(question, Answer(outcome="failed"), is_running=True)
        # What a stranger's wheels cost is capped in a process of its own, which can be ended.
        given = json.dumps([self.address, question.model_dump(), earlier and earlier.answer.model_dump()])
        command = [sys.executable, "-P", "-m", "bot.packages.lookup.ask"]
        try:
            done = subprocess.run(command, input=given, capture_output=True, text=True, timeout=_MOST_SECONDS)
            if done.stderr:
                log.warning("%s", done.stderr.splitlines()[-1])
            return self._put(question, Answer.model_validate_json(done.stdout))
        except (subprocess.TimeoutExpired, OSError, ValidationError):
            log.warning("the look-up in %s ran out of time or memory", question.distribution)
            return self._put(question, failed)

    def _put(self, question: Question, answer: Answer, is_running: bool = False) -> Answer:
        record = Record(asked_at=self.clock(), answer=answer, reported_at=question.reported_at, is_running=is_running)
        self.cache.put(question.key(self.address), record.model_dump_json(exclude_defaults=True))
        return answer

    def _record(self, question: Question) -> Record | None:
        with suppress(ValidationError):
            record = Record.model_validate_json(self.cache.get(question.key(self.address)) or "")
            return None if record.is_running and self.clock() - record.asked_at < _MOST_SECONDS else record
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
