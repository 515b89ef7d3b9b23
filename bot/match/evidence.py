"""What a report and an earlier issue have in common: whether it is hard evidence, and how to say it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bot.match import terms
from bot.match.common_words import COMMON_WORDS
from bot.match.crash import Crash
from bot.match.fingerprint import Fingerprint
from bot.match.scoring import LIKELY, RELATED
from bot.text.redact import redact
from bot.verdict import Confidence

_INNERMOST = 4
_LONG_STACK = 8
_SEVERAL = 3
_LEADING_WORDS = 8  # the keywords with which a message starts
_SAME_WORDS = 0.75  # the share of their keywords that two messages have in common
_NEGLIGIBLE_SCORE = 0.05  # a score
_SHOWN = 3
_QUOTE = 100  # characters


@dataclass(frozen=True)
class Pair:
    """A report and an earlier issue, with the crash of each that is most like the other's."""

    report: Fingerprint
    earlier: Fingerprint
    ours: Crash
    theirs: Crash
    commonplace: frozenset[str]
    """The report's frames and words that many unrelated issues of this repository have too."""

    def confidence(self, score: float) -> Confidence:
        if score >= LIKELY and (self.known or (self._has_hard_evidence() and not self._is_contradicted())):
            return "likely"
        # Whatever a reply names, it must be able to say why.
        if score >= RELATED and self._is_worth_naming(score):
            return "related"
        return "weak"

    def is_far_fetched(self, score: float) -> bool:
        """An issue that is no crash report and has nothing in common with this one, such as a feature request."""
        return not self.earlier.is_crash and score < _NEGLIGIBLE_SCORE and not self._words

    def evidence(self) -> tuple[str, ...]:
        """At most two reasons, the strongest first, and then what differs."""
        reasons = list(self._reasons())[:2] or ["only the wording is alike"]
        if self.theirs.origin == "stranger":
            reasons[0] += " (in someone else's comment there)"
        elif self.ours.origin == "stranger":
            reasons[0] += " (in someone else's comment here)"
        difference = None if self.known else self._difference()
        return (*reasons, difference) if difference else tuple(reasons)

    @cached_property
    def known(self) -> list[str]:
        """The ids of the specific known crashes that both match."""
        return [id for id in self.report.known if id in self.earlier.known]

    @cached_property
    def _frames(self) -> list[int]:
        """The places in our stack of the distinctive frames that theirs has too."""
        shared = set(self.theirs.frames) - self.commonplace
        return [at for at, frame in enumerate(self.ours.frames) if frame in shared and self.ours.owners[at] != "-"]

    @cached_property
    def _keywords(self) -> list[str]:
        return [word for word in self.ours.keywords if word not in self.commonplace]

    @cached_property
    def _words(self) -> list[str]:
        """The distinctive words of the report's message and title that the earlier issue has anywhere."""
        words = dict.fromkeys([*self.ours.keywords, *terms.words(terms.template(redact(self.report.title)))])
        rare = [word for word in words if word not in COMMON_WORDS and word not in self.commonplace]
        held = np.isin(terms.hashed(rare), self.earlier.words)
        return [word for word, there in zip(rare, held, strict=True) if there]

    @cached_property
    def _same_message(self) -> bool:
        ours, theirs = (terms.words(terms.template(crash.message)) for crash in (self.ours, self.theirs))
        stock = self.ours.is_signal and not self.ours.keywords  # "Segmentation fault"
        return self.ours.printed and not stock and bool(ours) and ours == theirs

    @cached_property
    def _same_addresses(self) -> bool:
        """Every call of a long stack returns to the same place: one path through one build, symbols or none."""
        ours, theirs = self.report, self.earlier
        own = self.ours.origin == self.theirs.origin == "primary" and len(ours.shape) >= _LONG_STACK
        return own and len(ours.addresses) >= _LONG_STACK and np.array_equal(ours.addresses, theirs.addresses)

    def _is_worth_naming(self, score: float) -> bool:
        if self.report.symptom or self.earlier.symptom:
            return any(self.ours.owners[at] == "o" for at in self._frames)
        # "explicit panic" is not enough, and "'module' object is not callable" is.
        sentence = self._same_message and self.ours.frames and len(self.ours.message.split()) > _SEVERAL
        worded = score >= LIKELY and len(self._words) >= _SEVERAL
        return bool(self._frames or sentence or worded or self._has_message())

    def _has_hard_evidence(self) -> bool:
        ours, theirs = self.ours, self.theirs
        # What follows a crash, such as a supervisor's own failure, is alike after any crash.
        if "stranger" in (ours.origin, theirs.origin) or "primary" not in (ours.origin, theirs.origin):
            return False
        inner = [at for at in self._frames if at < _INNERMOST and ours.frames[at] in theirs.frames[:_INNERMOST]]
        if self.report.symptom or self.earlier.symptom:
            # Its message, the library's frames and a watchdog's stack are the same whatever the cause.
            return not self.report.hang and sum(ours.owners[at] == "o" for at in inner) >= _SEVERAL
        return (bool(inner) and self._has_one_culprit()) or self._has_message() or self._same_addresses

    def _has_one_culprit(self) -> bool:
        """A library's check fails in the same frames for every caller, so the innermost frame outside it decides."""
        sides = (self.ours, self.theirs), (self.theirs, self.ours)
        culprits = [(one.frames[one.owners.index("o")], other) for one, other in sides if "o" in one.owners]
        return len(culprits) < len(sides) or any(frame in other.frames for frame, other in culprits)

    def _has_message(self) -> bool:
        """A program's distinctive message is in both. An original without a trace may quote it in its prose."""
        ours, theirs, keywords = self.ours, self.theirs, self._keywords
        if ours.printed and theirs.printed:
            shared = set(ours.keywords).intersection(theirs.keywords)
            alike = len(shared) >= _SAME_WORDS * max(len(ours.keywords), len(theirs.keywords))
            same_place = bool(ours.frames) and ours.frames[:1] == theirs.frames[:1]
            quotes_code = self._same_message and "assert" in ours.message.lower()
            return alike and len(shared - self.commonplace) >= (1 if same_place or quotes_code else 2)
        if ours.printed:
            return not theirs.frames and len(keywords) >= _SEVERAL and set(keywords).issubset(self._words)
        quoted = [word for word in theirs.keywords if theirs.printed and not ours.frames]
        return len(quoted) >= _SEVERAL and bool(np.isin(terms.hashed(quoted), self.report.words).all())

    def _is_contradicted(self) -> bool:
        """Each is another known crash or another exception, or each message names something that the other does not."""
        ours, theirs = self.ours, self.theirs
        # One fault in memory can end in any signal.
        if ours.is_another_kind(theirs) and not (ours.is_signal and theirs.is_signal) and not self._has_message():
            return True
        return bool(self.report.known and self.earlier.known) or all(self._own_words())

    def _own_words(self) -> tuple[list[str], list[str]]:
        ours, theirs = (crash.keywords if crash.printed else () for crash in (self.ours, self.theirs))
        # A long message goes on to quote the user's data.
        here = [word for word in ours[:_LEADING_WORDS] if word not in theirs]
        there = [word for word in theirs[:_LEADING_WORDS] if word not in ours]
        return here, there

    def _reasons(self) -> Iterator[str]:
        ours, theirs = self.ours, self.theirs
        if self.known:
            yield f"both match the known crash {_quote(self.known[0])}"
        if self._same_addresses and not self._frames:
            yield f"the same addresses in {len(self.report.addresses)} frames"
        places = self._frames or [at for at, frame in enumerate(ours.frames[:_INNERMOST]) if frame in theirs.frames]
        if places:
            names = list(dict.fromkeys(ours.names[at] for at in places))
            more = f" and {len(places) - _SHOWN} more" if len(names) > _SHOWN else ""
            yield f"shared frame{'s' * (len(names) > 1)} {_quotes(names[:_SHOWN])}{more}"
        if self._same_message:
            whole = f"{ours.kind}: {ours.message}" if ours.kind and " " not in ours.message else ours.message
            yield f"the same message, {_quote(terms.without_folders(whole))}"
        elif self._has_message():
            how = "nearly the same message," if ours.printed and theirs.printed else "both quote"
            yield f"{how} {_quote(terms.without_folders((ours if ours.printed else theirs).message))}"
        elif self._words and not (places or self.known):
            yield f"both mention {_quotes(self._words[:_SHOWN])}"

    def _difference(self) -> str | None:
        ours, theirs = self.ours, self.theirs
        if ours.is_another_kind(theirs):
            return f"but {_quote(ours.kind or '')} here and {_quote(theirs.kind or '')} there"
        here, there = self._own_words()
        if here and there:
            return f"but the message has {_spelt(here[0], ours)} here and {_spelt(there[0], theirs)} there"
        if ours.frames and not theirs.frames:
            return "no stack there to compare"
        for at, what in enumerate(("the innermost frame", "the caller")[: min(len(ours.frames), len(theirs.frames))]):
            if ours.frames[at] != theirs.frames[at]:
                shown = [
                    crash.names[at] if ours.names[at] != theirs.names[at] else crash.frames[at]
                    for crash in (ours, theirs)
                ]
                return f"but {what} is {_quote(shown[0])} here and {_quote(shown[1])} there"
        return None


def _spelt(word: str, crash: Crash) -> str:
    """A keyword in the message's own capitals."""
    start = crash.message.lower().find(word)
    return _quote(crash.message[start : start + len(word)] if start >= 0 else word)


def _quotes(texts: Iterable[str]) -> str:
    return ", ".join(map(_quote, texts))


def _quote(text: str) -> str:
    text = text.replace("`", "'")
    return f"`{text[:_QUOTE]}…`" if len(text) > _QUOTE else f"`{text}`"
