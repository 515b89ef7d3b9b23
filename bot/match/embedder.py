"""The interface of an embedding model."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Embedder(Hashable, Protocol):
    @property
    def name(self) -> str:
        """The model's name. Vectors can be compared only if they were made under the same one."""

    def embed(self, texts: Sequence[str]) -> "NDArray[np.float32]":
        """Give one row of unit length for each text. A row never depends on the other texts."""
