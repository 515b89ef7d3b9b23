"""What makes vectors, and finding the nearest ones. Those of different models are never compared."""

from collections.abc import Hashable, Sequence
from typing import Protocol, Self

import numpy as np
from numpy.typing import NDArray

from bot.match.arrays import Arrays, Floats, with_room

Vector = NDArray[np.int8]


class Embedder(Hashable, Protocol):
    @property
    def name(self) -> str:
        """The model's name. Vectors can be compared only if they were made under the same one."""

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Give one row of unit length for each text. A row never depends on the other texts."""


class Sketches:
    """The sign bits of each issue's vector. At 48 bytes an issue, a scan of all fits in the processor's cache."""

    def __init__(self) -> None:
        self._columns: dict[str, list[NDArray[np.uint64]]] = {}
        self._models = np.zeros(1, dtype=np.uint8)

    def arrays(self) -> Arrays:
        """Give all that `restore` needs."""
        columns = {f"sketches.{place}": np.array(each) for place, each in enumerate(self._columns.values())}
        return {"sketches.names": np.array(list(self._columns)), "sketches.models": self._models.copy(), **columns}

    @classmethod
    def restore(cls, arrays: Arrays) -> Self:
        self = cls()
        names = arrays["sketches.names"].tolist()
        self._columns = {name: list(arrays[f"sketches.{place}"]) for place, name in enumerate(names)}
        self._models = arrays["sketches.models"]
        return self

    def put(self, slot: int, model: str | None, vector: Vector | None) -> None:
        self._models = with_room(self._models, slot + 1)
        self._models[slot] = 0
        if model is None or vector is None:
            return
        sketch = _sketch(vector)
        columns = self._columns.setdefault(model, [np.zeros(1, dtype=np.uint64) for _ in sketch])
        for place, bits in enumerate(sketch):
            columns[place] = with_room(columns[place], slot + 1)
            columns[place][slot] = bits
        self._models[slot] = self._code(model)

    def nearness(self, model: str | None, vector: Vector | None, slots: int) -> Floats:
        """Count, for each slot, the dimensions in which its vector has the same sign. Another model's vector gets 0."""
        agreeing = np.zeros(slots, dtype=np.uint16)
        if model in self._columns and vector is not None:
            for column, bits in zip(self._columns[model], _sketch(vector), strict=True):
                agreeing[: len(column)] += np.bitwise_count(column[:slots] ^ ~bits)
            agreeing *= self._models[:slots] == self._code(model)
        return agreeing.astype(np.float64)

    def _code(self, model: str) -> int:
        return list(self._columns).index(model) + 1


def in_bytes(vector: NDArray[np.float32]) -> Vector:
    """Quantise a vector to 8 bits. It takes a quarter of the memory, and cosines change in the third decimal."""
    scaled: NDArray[np.float32] = np.rint(vector * (127 / max(float(np.abs(vector).max()), 1e-9)))
    return scaled.astype(np.int8)


def cosines(vector: Vector, others: list[Vector]) -> Floats:
    """Compute cosines. They are sums of small integers, and so the same on every processor."""
    own, rows = vector.astype(np.float64), np.array(others, dtype=np.float64)
    lengths = np.sqrt(np.einsum("ij,ij->i", rows, rows) * (own @ own))
    result: Floats = np.einsum("ij,j->i", rows, own) / np.maximum(lengths, 1)
    return result


def _sketch(vector: Vector) -> NDArray[np.uint64]:
    bits = np.packbits(vector > 0).tobytes()
    return np.frombuffer(bits + bytes(-len(bits) % 8), dtype=np.uint64)
