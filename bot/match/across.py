"""Match a report against a neighbour's index, by its message and the part of its stack that is not the project's."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Self

import numpy as np

from bot.match.catalogue import Catalogue, closeness_in_time
from bot.match.crash import Code, Crash
from bot.match.features import Comparison, compare
from bot.match.fingerprint import Fingerprint
from bot.match.hashes import Hashes, hashed, phrase_terms
from bot.match.pair import INNERMOST, QUOTED_WORDS, SAME_WORDS, Pair

_SHORTLIST = 5


@dataclass(frozen=True)
class NeighbourQuery:
    """What is searched for. Only issues that could give evidence are scored, so most searches end at once."""

    fingerprint: Fingerprint
    created: float | None
    depth: int | None
    """How many frames lie beneath the project's. None if the whole stack is compared."""

    @classmethod
    def of(cls, report: Fingerprint, *, sees_later: bool = False) -> Self:
        """Cut the report down to its own crash. With `sees_later`, issues from after it are searched too."""
        crash = report.own_crash or Crash()
        depth = _depth_of_dependency(crash)
        crashes = (crash.innermost(depth),) if report.own_crash else ()
        # The project's release means nothing in the neighbour.
        part = replace(report, number=None, created=None if sees_later else report.created, crashes=crashes, release="")
        return cls(part, report.created, depth)

    def compare(self, catalogue: Catalogue) -> Comparison | None:
        held = catalogue.holding(self.fingerprint, self._wanted, _SHORTLIST)
        if not (slots := [slot for slot, issue in held.items() if self._may_be(issue)]):
            return None
        found = compare(catalogue.shortlist_of(self.fingerprint, slots), self.depth)
        dates = np.array([each.created for each in found.candidates], dtype=float)
        features = found.features | {"time": closeness_in_time(self.created, dates)}
        return replace(found, features=features, pairs=[(_as_seen_by(*pair), pair[1]) for pair in found.pairs])

    @cached_property
    def _crash(self) -> Crash:
        return self.fingerprint.own_crash or Crash()

    @cached_property
    def _innermost(self) -> list[str]:
        return list(dict.fromkeys([*self._crash.frames[:1], *self._crash.named[:INNERMOST]]))

    @cached_property
    def _leading_words(self) -> Hashes:
        return hashed(self._crash.keywords[:QUOTED_WORDS] if not self._crash.generic else ())

    @cached_property
    def _wanted(self) -> dict[str, Hashes]:
        return {
            "frames": hashed(self._innermost),
            "phrases": phrase_terms(self._crash.message if self._crash.keywords else ""),
            "known": hashed(self.fingerprint.known),
        }

    def _may_be(self, issue: Fingerprint) -> bool:
        """Tell quickly whether an issue has what some kind of evidence needs."""
        frames, words = self._innermost, set(self._crash.keywords)
        return (
            not issue.known.keys().isdisjoint(self.fingerprint.known)
            or any(frame in each.frames[: 2 * INNERMOST] for each in issue.crashes for frame in frames)
            or any(len(words.intersection(each.keywords)) >= SAME_WORDS * len(words) > 0 for each in issue.crashes)
            or (len(self._leading_words) > 1 and set(self._leading_words.tolist()) <= set(issue.words.tolist()))
        )


class PairAcross(Pair):
    """A report and an issue of another repository, whose callers differ even when the crash is the same."""

    WEIGHED = 5

    @property
    def may_be_misuse(self) -> bool:
        """Whether it is an exception that different callers may have caused by different mistakes.

        Within one repository, the callers tell such cases apart. Across repositories they always differ, so the path
        through the dependency must agree and the issue must be open. Only a fix outweighs this doubt.
        """
        ours, theirs = self.ours, self.theirs
        if self.known or self.same_check or ours.is_signal or theirs.is_signal:
            return False
        if not (ours.frames and theirs.frames):
            return ours.missing_module or self.distinctive_message < 1
        if not self.shared_frames:
            return not (ours.missing_module and ours.frames[0] == theirs.frames[0])
        path = list(takewhile(lambda it: _package(it) == _package(ours.named[0]), ours.named[:INNERMOST]))
        is_one_path = len(path) > 1 and theirs.named[: len(path)] == path
        return not ours.slip and not (is_one_path and self.earlier.state == "open")

    @property
    def _callers(self) -> list[list[str]]:
        """All named frames, since what is the project's code in one repository is a library's in the other."""
        return [self.ours.named, self.theirs.named]


def _as_seen_by(ours: Crash, theirs: Crash) -> Crash:
    """Count the frames that the other repository calls its own, though they are only the standard library here."""
    own = theirs.frames_of(Code.PROJECT)
    owners = zip(ours.frames, ours.owners, strict=True)
    return replace(ours, owners="".join(Code.LIBRARY if it in own and by == Code.NONE else by for it, by in owners))


def _package(frame: str) -> str:
    """Give the first folder, namespace or module of a frame's identity."""
    return re.split(r"[/:.]", frame)[0]


def _depth_of_dependency(crash: Crash) -> int | None:
    """Count the frames beneath the project's and the reporter's. None where the stack does not end in a library."""
    beneath = crash.owners.partition(Code.PROJECT)[0]
    if Code.LIBRARY in beneath and beneath.lstrip(Code.NONE)[0] == Code.LIBRARY:
        return beneath.rindex(Code.LIBRARY) + 1
    return len(beneath) if beneath.strip(Code.NONE) and beneath != crash.owners else None
