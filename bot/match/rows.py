"""Vectorised comparison of one row of terms with many others."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from bot.match.arrays import Floats, Ids
from bot.match.postings import UNSEEN, Rarity

# FaST's alpha, beta and gamma: how fast a frame's weight falls with its depth, its commonness and its displacement.
_DEPTH, _COMMONNESS, _DISPLACEMENT = 0.7, 8.0, 0.1
_FEW_WORDS = 10  # About the weight of two words. It damps the score of a very short row.
_TINY = 1e-9


class Rows:
    def __init__(self, rows: Sequence[Ids], rarity: Rarity) -> None:
        lengths = np.array([len(row) for row in rows])
        self._count = len(rows)
        self._rarity = rarity
        self._ids = np.concatenate(rows)
        self._owners = np.repeat(np.arange(self._count), lengths)
        self._places = np.arange(len(self._ids)) - np.repeat(np.cumsum(lengths) - lengths, lengths)

    def cosine(self, row: Ids) -> Floats:
        """Compute each row's cosine to this one, with each term weighed by its rarity."""
        lengths = np.sqrt(self._sums(self._weights) * np.sum(self._rarity.idf(row) ** 2))
        result: Floats = self._shared(row) / np.maximum(lengths, _TINY)
        return result

    def holding(self, row: Ids) -> Floats:
        """Measure, for each stored row, the share of `row` that it contains."""
        result: Floats = self._shared(row) / (np.sum(self._rarity.idf(row) ** 2) + _FEW_WORDS)
        return result

    def held_by(self, row: Ids) -> Floats:
        """Measure, for each stored row, the share of it that `row` contains."""
        return self._shared(row) / (self._sums(self._weights) + _FEW_WORDS)

    def alignment(self, row: Ids) -> Floats:
        """Align stacks by FaST (Rodrigues, Aloise and Fernandes, 2022), from 0 to 1. Inner, rare frames weigh most."""
        if not len(row):
            return np.zeros(self._count)
        ours = np.arange(1.0, len(row) + 1) ** -_DEPTH * np.exp(-_COMMONNESS * self._rarity.share(row))
        theirs = (self._places + 1.0) ** -_DEPTH * np.exp(-_COMMONNESS * self._rarity.share(self._ids))
        places = self._places_in(row)
        shared = (places >= 0) * (ours[places] + theirs) * np.exp(-_DISPLACEMENT * np.abs(places - self._places))
        result: Floats = self._sums(shared) / (ours.sum() + self._sums(theirs))
        return result

    @cached_property
    def _weights(self) -> Floats:
        return self._rarity.idf(self._ids) ** 2

    def _shared(self, row: Ids) -> Floats:
        return self._sums(self._weights * (self._places_in(row) >= 0))

    def _places_in(self, row: Ids) -> Ids:
        """Find where each term stands in `row`, or -1."""
        table = np.zeros(int(max(self._ids.max(initial=0), row.max(initial=0), *UNSEEN)) + 1, dtype=np.int16)
        table[row] = np.arange(1, len(row) + 1)
        table[UNSEEN] = 0
        return table[self._ids].astype(np.int32) - 1

    def _sums(self, values: Floats) -> Floats:
        return np.bincount(self._owners, values, minlength=self._count).astype(np.float64)
