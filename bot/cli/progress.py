"""Progress on standard error."""

import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

_EVERY_SECONDS = 5
_STAGES = {
    **{stage: f"{stage} read" for stage in ("issues", "comments", "closings", "commits")},
    **{"index": "issues indexed", "fixes": "fixes traced", "edits": "issues checked for edits", "judge": "judged"},
}


class Progress:
    """Counts the items of each stage of a long job, and prints a line every few seconds."""

    def __init__(self, name: str) -> None:
        self.counts: Counter[str] = Counter()
        self._name, self._shown = name, time.monotonic()

    def __call__(self, stage: str, count: int) -> None:
        self.counts[stage] += count
        if time.monotonic() - self._shown >= _EVERY_SECONDS:
            self._shown = time.monotonic()
            print(f"{self._name}: {self.counts[stage]:,} {_STAGES.get(stage, stage)}", file=sys.stderr)


def track(items: Sequence[Item], name: str) -> Iterator[Item]:
    """Yield the items, and report how many are done."""
    progress = Progress(name)
    for item in items:
        yield item
        progress(f"of {len(items):,}", 1)
