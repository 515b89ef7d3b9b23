"""What the index keeps of an issue."""

import base64
import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from bot.extract.fault import Fault, FaultOwner
from bot.extract.messages import MessageRules
from bot.extract.model import Extraction, Trace
from bot.match import terms
from bot.match.crash import MAX_FRAMES, Crash, crashes, interned, passage
from bot.match.hashes import NO_HASHES, Hashes, hashed
from bot.match.locations import Location
from bot.match.vectors import Embedder, in_bytes
from bot.report import Report
from bot.verdict import SignatureMatch, likely

FORMAT = 1
"""The layout of a stored fingerprint. A field may be added, with a default, but never renamed."""

_HASHES = ("words", "shape", "places")


@dataclass(slots=True, eq=False)
class Fingerprint:
    number: int | None
    title: str
    created: float | None
    """Seconds since the epoch."""
    state: Literal["open", "closed"]
    state_reason: str | None
    milestone: str | None
    duplicate_of: int | None
    is_crash: bool
    crashes: tuple[Crash, ...]
    known: dict[str, str]
    """The title of each specific known crash that it matches, by id."""
    symptom: bool
    """It matches a generic symptom, whose message and frames say nothing of the cause."""
    hang: bool
    passage: str
    """The text to embed."""
    words: Hashes
    shape: Hashes
    """Every frame of the primary trace, noise and unnamed ones too. It ranks traces that have nothing better."""
    places: Hashes
    model: str | None = None
    vector: NDArray[np.int8] | None = None
    owner: FaultOwner = "unknown"
    illustrates: bool = False
    release: str = ""
    """The first two numbers of the project's version."""

    @property
    def own_crash(self) -> Crash | None:
        """The crash that the reporter came with."""
        return self.crashes[0] if self.crashes and self.crashes[0].origin == "primary" else None

    def reuse_vector(self, stored: "Fingerprint") -> None:
        """Take the vector of an earlier fingerprint of the issue, unless the text to embed has changed."""
        if stored.passage == self.passage:
            self.model, self.vector = stored.model, stored.vector

    def to_bytes(self) -> bytes:
        fields = {name: getattr(self, name) for name in self.__slots__} | {
            "crashes": [{name: getattr(crash, name) for name in Crash.__slots__} for crash in self.crashes],
            **{name: base64.b64encode(getattr(self, name).astype("<u4").tobytes()).decode() for name in _HASHES},
            "vector": None if self.vector is None else base64.b64encode(self.vector.tobytes()).decode(),
        }
        return json.dumps({"format": FORMAT} | fields, separators=(",", ":")).encode()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Fingerprint":
        """Read a stored fingerprint, passing over a later release's fields. Raises `ValueError` for damaged data."""
        try:
            fields = json.loads(data)
            fields["crashes"] = tuple(map(_read_crash, fields["crashes"]))
            for name in _HASHES:
                hashes = np.frombuffer(base64.b64decode(fields[name]), dtype="<u4")
                fields[name] = hashes.astype(np.uint32) if len(hashes) else NO_HASHES
            if fields["vector"] is not None:
                fields["vector"] = np.frombuffer(base64.b64decode(fields["vector"]), dtype=np.int8)
            return cls(**{name: fields[name] for name in cls.__slots__ if name in fields})
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            raise ValueError(f"unusable fingerprint: {error}") from error


def fingerprint(
    report: Report,
    extraction: Extraction,
    signatures: list[SignatureMatch],
    fault: Fault,
    rules: MessageRules,
    version: str | None,
) -> Fingerprint:
    """Make the fingerprint, without a vector: see `embed_fingerprints`."""
    created = report.created_at
    matched = likely(signatures)
    found = crashes(extraction, rules)
    return Fingerprint(
        number=report.number,
        title=report.title,
        created=created.replace(tzinfo=created.tzinfo or UTC).timestamp() if created else None,
        state=report.state,
        state_reason=report.state_reason,
        milestone=report.milestone,
        duplicate_of=report.duplicate_of,
        is_crash=extraction.is_crash,
        crashes=found,
        known={match.id: match.title for match in matched if match.specific},
        symptom=rules.exhaustion.has(extraction.kind, extraction.message) or any(match.symptom for match in matched),
        hang=extraction.hang,
        owner=fault.owner,
        release=".".join((version or "").split(".")[:2])[:20],
        illustrates=fault.illustrates,
        passage=passage(extraction, found),
        words=hashed(terms.first_words(extraction.text)),
        places=hashed(terms.places(extraction.text)),
        shape=hashed(_shape(extraction.primary)),
    )


def age_order(fingerprint: Fingerprint) -> tuple[float, float]:
    """Give a key that sorts earlier issues first. One without a number is new, and one without a date is old."""
    if fingerprint.number is None:
        return math.inf if fingerprint.created is None else fingerprint.created, math.inf
    return -math.inf if fingerprint.created is None else fingerprint.created, fingerprint.number


def embed_fingerprints(fingerprints: Iterable[Fingerprint], embedder: Embedder) -> None:
    """Give a vector to each crash report that has none, or one made by another model.

    Other issues are most of a tracker, and their words find them as well as a vector does.
    """
    waiting = [each for each in fingerprints if each.crashes and each.model != embedder.name]
    if passages := list(dict.fromkeys(each.passage for each in waiting)):
        vectors = dict(zip(passages, map(in_bytes, embedder.embed(passages)), strict=True))
        for each in waiting:
            each.model, each.vector = embedder.name, vectors[each.passage]


def _read_crash(stored: dict[str, Any]) -> Crash:
    fields: dict[str, Any] = stored | {name: interned(stored[name]) for name in ("keywords", "frames", "names")}
    fields["sources"] = tuple(stored.get("sources", ()))
    fields["locations"] = tuple(Location(*each) for each in stored.get("locations", ()))
    return Crash(**{name: fields[name] for name in Crash.__slots__ if name in fields})


def _shape(trace: Trace | None) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for frame in trace.frames[:MAX_FRAMES] if trace and not trace.by_stranger and trace.role != "wrapper" else ():
        seen[frame.identity] += 1
        yield f"{frame.identity}#{seen[frame.identity]}"
