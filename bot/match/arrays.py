"""The array types of the index, and rows of different lengths kept in two flat arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar, cast

import numpy as np
from numpy.typing import DTypeLike, NDArray

Ids = NDArray[np.int32]
Floats = NDArray[np.float64]
Slots = NDArray[np.intp]
Mask = NDArray[np.bool_]
Arrays = Mapping[str, NDArray[Any]]
"""The named arrays in which a part of the index is saved."""

NO_IDS: Ids = np.empty(0, dtype=np.int32)

_Array = TypeVar("_Array", bound=NDArray[Any])


def with_room(rows: _Array, length: int) -> _Array:
    """Give the array or, if it is shorter than `length`, a longer copy padded with zeros."""
    if len(rows) >= length:
        return rows
    longer = np.zeros_like(rows, shape=(length + length // 2, *rows.shape[1:]))
    longer[: len(rows)] = rows
    return cast(_Array, longer)


@dataclass(frozen=True, slots=True)
class Ragged:
    """Rows of different lengths, stored end to end in one flat array so that they load quickly.

    >>> Ragged.of([np.array([7, 8]), np.array([9])], np.int32)[1].tolist()
    [9]
    """

    values: NDArray[Any]
    starts: NDArray[np.int64]
    """Where each row starts, and where the last one ends."""

    @classmethod
    def of(cls, rows: Sequence[NDArray[Any]], dtype: DTypeLike) -> Self:
        values = np.concatenate([np.empty(0, dtype), *rows], dtype=dtype)
        return cls(values, np.cumsum([0, *map(len, rows)], dtype=np.int64))

    @classmethod
    def restore(cls, arrays: Arrays, name: str) -> Self:
        return cls(arrays[name], arrays[f"{name}.starts"])

    def arrays(self, name: str) -> Arrays:
        return {name: self.values, f"{name}.starts": self.starts}

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, row: int) -> NDArray[Any]:
        """Give a row, which is empty past the last one."""
        return self.values[self.starts[row] : self.starts[row + 1]] if row < len(self) else self.values[:0]

    def inverted(self, rows: int) -> "Ragged":
        """Give, for each value below `rows`, the rows that hold it."""
        owners = np.repeat(np.arange(len(self), dtype=np.int32), np.diff(self.starts))
        starts = np.concatenate([[0], np.cumsum(np.bincount(self.values, minlength=rows))])
        return Ragged(owners[np.argsort(self.values, kind="stable")], starts)
