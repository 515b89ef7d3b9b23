"""What a report and an earlier issue have in common, and what parts them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile
from typing import ClassVar

import numpy as np

from bot.match import terms
from bot.match.common_words import COMMON_WORDS
from bot.match.crash import Code, Crash
from bot.match.fingerprint import Fingerprint
from bot.match.hashes import hashed
from bot.match.locations import Location
from bot.match.overuse import Overuse

INNERMOST = 4
_SEVERAL = 3
QUOTED_WORDS = 6
_LEADING_WORDS = 8  # a long message goes on to quote the user's data
SAME_WORDS = 0.75  # the share of their keywords that two messages have in common
_CHECK = re.compile(r"(?i)check|assert|validate|ensure|verify|require(?!s)|fail|error|fatal|abort|panic|raise|throw")
_QUOTED_DATA = re.compile(r'"\w+(?: \w+){1,2}"')  # a few words of the user's, such as a page's title
# Check failed: a == b (4 vs. 2)    Expected float, but got double
_VALUES = re.compile(
    r"\([^()]{1,60} vs\. [^()]{1,60}\)|(?i:expect)\w*:? .{1,40}? (?:got|given|found|received):? [\w.]+"
)
_RAISED_IN = re.compile(r"([\w-]+\.(?:cc?|cpp|cu|cuh|h|hpp)):\d+[:\]]")
_ANY_FILE = ("lib", "main", "mod", "option", "result")


@dataclass(frozen=True)
class Pair:
    """A report and an earlier issue, with the crash of each that is most like the other's."""

    WEIGHED: ClassVar[int] = 12
    """The evidence of so many of the most alike pairs is weighed."""

    report: Fingerprint
    earlier: Fingerprint
    ours: Crash
    theirs: Crash
    overuse: Overuse

    def clues(self) -> dict[str, float]:
        """Give each reason to believe, or to doubt, that the two are one crash, from 0 to 1."""
        ours, theirs, report, earlier = self.ours, self.theirs, self.report, self.earlier
        clues = {
            "site": self.same_site or self.same_instructions,
            "check": self.same_check or self.same_instructions,
            "same_instructions": self.same_instructions,
            "learned_names": bool(self.learned_names),
            "slip": ours.owners.strip(Code.NONE)[:1] == Code.PROJECT and ours.slip,
            "generic": self._is_generic,
            "missing_module": ours.missing_module,
            "secondary": "secondary" in (ours.origin, theirs.origin),
            "illustration": earlier.illustrates,
            "no_stack": not ours.frames and not theirs.frames and not (self.same_check or self.same_instructions),
            "releases_differ": bool(report.release and earlier.release) and report.release != earlier.release,
        }
        return {name: float(value) for name, value in clues.items()}

    @property
    def has_evidence(self) -> bool:
        """Whether a reply could say why it names the earlier issue. Someone else's paste is no evidence."""
        if "stranger" in (self.ours.origin, self.theirs.origin) or self.report.hang:
            return False
        return bool(self.same_site or self.distinctive_message or self.same_check or self.same_instructions)

    @property
    def is_contradicted(self) -> bool:
        """Whether something parts the two, so that they cannot be called the same crash."""
        ours, theirs = self.ours, self.theirs
        if self.same_instructions:
            return self.kinds_differ or self.names_differ or self.report.illustrates
        # A layer that raises an error again under its own class shows its own frames.
        has_own_stack = ours.passes_on(theirs) and self.distinctive_message == 1
        return (
            self.kinds_differ
            or self.names_differ
            or bool(self.unproven)
            or (not has_own_stack and ((self.parting == 0 and not self.same_check) or self._caller_differs))
            or self._say_different_things
            or self._differ_in(_RAISED_IN)
            or (bool(ours.ending and theirs.ending) and ours.ending != theirs.ending)
            or "primary" not in (ours.origin, theirs.origin)
            or bool(self.report.known and self.earlier.known)
            or self.report.illustrates
            or (self.report.owner == "user" and bool(ours.named) and self.distinctive_message < 1)
        )

    @property
    def shares_a_word(self) -> bool:
        """Whether the earlier issue has, anywhere, a distinctive word of the report's message or title."""
        words = {*self.ours.keywords, *terms.words(terms.template(self.report.title))}
        return bool(np.isin(hashed(words - COMMON_WORDS - self.overuse.terms), self.earlier.words).any())

    @cached_property
    def known(self) -> list[str]:
        """The ids of the specific known crashes that both match."""
        return [id for id in self.report.known if id in self.earlier.known]

    @cached_property
    def shared_frames(self) -> list[str]:
        """The distinctive frames of our stack that theirs has too."""
        theirs = self.theirs.named
        return [frame for frame in self._distinctive(self.ours.named) if self._is_among(frame, theirs)]

    @cached_property
    def same_site(self) -> bool:
        """Whether the innermost distinctive frame of either stack is among the other's innermost ones."""
        names_something = self.ours.named or self.ours.keywords or terms.quoted_names(self.ours.message)
        if self.same_message and self._same_source and names_something and not self._is_symptom:
            return True
        ours, theirs = (self._distinctive(crash.named)[:INNERMOST] for crash in (self.ours, self.theirs))
        if not (ours and theirs and (self._is_among(ours[0], theirs) or self._is_among(theirs[0], ours))):
            return False
        # A generic error's message and the library's frames are the same whatever the cause.
        own = len(set(self.shared_frames).intersection(self._culprits[0][:INNERMOST]))
        if self._is_symptom or self.ours.guessed or self.theirs.guessed:
            return own >= _SEVERAL
        return not self._is_generic or (own > 0 and len(self.shared_frames) > 1)

    @cached_property
    def parting(self) -> int | None:
        """The depth at which the two stacks first differ, if they do within the innermost frames."""
        pairs = zip(self.ours.named[:INNERMOST], self.theirs.named, strict=False)
        return next((depth for depth, (ours, theirs) in enumerate(pairs) if not self._is_among(ours, [theirs])), None)

    @cached_property
    def same_message(self) -> bool:
        """Whether a program printed the same words in both, apart from paths and numbers."""
        ours, theirs = (terms.words(terms.template(crash.message)) for crash in (self.ours, self.theirs))
        stock = self.ours.is_signal and not self.ours.keywords  # "Segmentation fault"
        return self.ours.printed and not stock and bool(ours) and ours == theirs

    @cached_property
    def distinctive_message(self) -> float:
        """How distinctive the message is that both have, or that one has and the other quotes in its prose."""
        ours, theirs = self.ours, self.theirs
        if self._is_generic or self.overuse.message:
            return 0
        if ours.printed and theirs.printed:
            shared = set(ours.keywords).intersection(theirs.keywords)
            if len(shared) < SAME_WORDS * max(len(ours.keywords), len(theirs.keywords)) and not ours.passes_on(theirs):
                return 0
            quoted = terms.quoted_names(ours.message) if self.same_message else []
            code = shared if self.same_message and "assert" in ours.message.lower() else ()
            return _distinctness({*quoted, *code, *(shared - self.overuse.terms)})
        printed, other, issue = (ours, theirs, self.earlier) if ours.printed else (theirs, ours, self.report)
        words = {word for word in printed.keywords[:QUOTED_WORDS] if printed.printed and word not in self.overuse.terms}
        return float(
            _distinctness(words) == 1
            and not (other.frames and other.message)
            and np.isin(hashed(words), issue.words).all()
        )

    @cached_property
    def same_check(self) -> bool:
        """Whether one assertion or panic failed with one message. Only a distinctive one may have moved in its file."""
        ours, theirs = self.ours, self.theirs
        if not (ours.check and theirs.check) or self.overuse.message or self._differ_in(_VALUES):
            return False
        if ours.check == theirs.check and (self.same_message or self.distinctive_message):
            return bool(ours.keywords) or ours.check.partition(".")[0] not in _ANY_FILE
        same_file = ours.check.partition(":")[0] == theirs.check.partition(":")[0]
        return same_file and self.distinctive_message > 0.5 and set(ours.keywords) == set(theirs.keywords)

    @cached_property
    def same_instructions(self) -> bool:
        """Whether a stripped stack passes through the very instructions of the other."""
        return bool(self.ours.same_instructions(self.theirs))

    @property
    def learned_names(self) -> list[str]:
        """The functions at our stripped instructions, from a trace of the earlier issue that has symbols."""
        named = (it for it in self.earlier.crashes if it.origin != "stranger" and not it.is_stripped)
        return [it.function for it in next(filter(None, map(self.ours.same_instructions, named)), []) if it.function]

    @cached_property
    def unproven(self) -> tuple[Location, Location] | None:
        """Where each of the two fails, if that is stripped code which only its callers or its binary connect."""
        ours, theirs = self.report.own_crash, self.earlier.own_crash
        if not (ours and theirs and ours.locations and theirs.locations) or self.same_instructions:
            return None
        here, there = ours.locations[0], theirs.locations[0]
        # Between builds, a name that both native stacks have tells more than their stripped frames do.
        named = any(each.function in self.shared_frames for each in ours.locations)
        one_build = here.build_id and here.build_id == there.build_id
        if self.distinctive_message or self.same_check or (named and not one_build):
            return None
        return (here, there) if ours.is_stripped or theirs.is_stripped else None

    @cached_property
    def kinds_differ(self) -> bool:
        """Whether the exceptions differ. One fault in memory can end in any signal, and one message in any class."""
        ours, theirs = self.ours, self.theirs
        return (
            ours.is_another_kind(theirs) and not (ours.is_signal and theirs.is_signal) and self.distinctive_message < 1
        )

    @cached_property
    def own_words(self) -> tuple[list[str], list[str]]:
        """The names that each message has, and the other does not."""
        ours, theirs = (_names(crash) if crash.printed else [] for crash in (self.ours, self.theirs))
        if swapped := self._swapped_word:
            return [swapped[0]], [swapped[1]]
        here, there = self.ours.message.lower(), self.theirs.message.lower()
        return (
            [word for word in ours if word not in theirs and not (len(word) > 3 and word in there)],
            [word for word in theirs if word not in ours and not (len(word) > 3 and word in here)],
        )

    @property
    def names_differ(self) -> bool:
        return all(self.own_words)

    @property
    def _swapped_word(self) -> tuple[str, str] | None:
        """The one word in which two messages of one template differ, as `set` and `unset`."""
        ours, theirs = (terms.words(terms.template(crash.message)) for crash in (self.ours, self.theirs))
        if not (self.ours.printed and self.theirs.printed) or len(ours) != len(theirs):
            return None
        differing = [(here, there) for here, there in zip(ours, theirs, strict=True) if here != there]
        return differing[0] if len(differing) == 1 and not COMMON_WORDS.issuperset(differing[0]) else None

    @property
    def _say_different_things(self) -> bool:
        """Whether two exceptions' messages have not one word in common."""
        crashes = self.ours, self.theirs
        ours, theirs = (set(terms.words(terms.template(each.message))) for each in crashes)
        thrown = all(each.printed and not each.is_signal for each in crashes)
        return thrown and len(ours) > 1 and len(theirs) > 1 and ours.isdisjoint(theirs)

    @property
    def _is_symptom(self) -> bool:
        return self.report.symptom or self.earlier.symptom

    @property
    def _is_generic(self) -> bool:
        """Whether the message is no evidence. A comparison that fails with other values has many causes."""
        return self.ours.generic or self.theirs.generic or self._is_symptom or self._differ_in(_VALUES)

    def _differ_in(self, part: re.Pattern[str]) -> bool:
        ours, theirs = (part.findall(crash.message)[:1] for crash in (self.ours, self.theirs))
        return bool(ours and theirs) and ours != theirs

    @cached_property
    def _culprits(self) -> list[list[str]]:
        """The project's frames of each stack or, where those are not known, all but the libraries'."""
        crashes = self.ours, self.theirs
        owners = [Code.PROJECT] if all(Code.PROJECT in each.owners for each in crashes) else [Code.PROJECT, Code.OTHER]
        return [each.frames_of(*owners) for each in crashes]

    @property
    def _callers(self) -> list[list[str]]:
        return self._culprits

    @property
    def _caller_differs(self) -> bool:
        """Whether a library's or a shared check was reached from different code: it fails alike for every caller."""
        ours, theirs = (
            list(dropwhile(lambda frame: frame in self.overuse.terms or _CHECK.search(_function(frame)), frames))
            for frames in self._callers
        )
        return bool(ours and theirs) and not (self._is_among(ours[0], theirs) or self._is_among(theirs[0], ours))

    @property
    def _same_source(self) -> bool:
        """Whether the innermost frame outside the libraries shows the same line of code in both."""
        places = [
            (frames or crash.frames)[:1] for crash, frames in zip((self.ours, self.theirs), self._culprits, strict=True)
        ]
        if not all(places) or not self._is_among(places[0][0], places[1]) or not self._distinctive([places[0][0]]):
            return False
        ours, theirs = self.ours.source_of(places[0][0]), self.theirs.source_of(places[1][0])
        return bool(ours) and ours == theirs

    def _distinctive(self, frames: list[str]) -> list[str]:
        return [frame for frame in frames if frame not in self.overuse.terms]

    def _is_among(self, frame: str, others: Sequence[str]) -> bool:
        """Tell whether a frame is one of the others. With the same message, its function may have moved."""
        return frame in others or (self.same_message and _function(frame) in map(_function, others))


def _function(frame: str) -> str:
    return frame.rpartition(":")[2]


def _distinctness(words: set[str]) -> float:
    """Give 1 for several words. An identifier counts as two."""
    return min(sum(1 + ("_" in word.strip("_")) for word in words) / _SEVERAL, 1)


def _names(crash: Crash) -> list[str]:
    """List a message's leading keywords and all that it quotes, which may be short or common words."""
    data = {word for text in _QUOTED_DATA.findall(crash.message) for word in terms.words(text)}
    return [*terms.quoted_names(crash.message), *(word for word in crash.keywords[:_LEADING_WORDS] if word not in data)]
