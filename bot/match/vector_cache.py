"""Vectors kept in a file by their model and their text, so that each text is embedded once."""

import hashlib
import logging
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bot.match.vectors import Embedder

log = logging.getLogger(__name__)

# Another layout gets another table, so that two releases can share a file.
_TABLE = "CREATE TABLE IF NOT EXISTS vectors_1 (digest BLOB PRIMARY KEY, vector BLOB NOT NULL)"


class CachedEmbedder:
    """An embedder that caches vectors in an SQLite file. If the file is unusable, it warns once and goes on without."""

    def __init__(self, embedder: Embedder, path: Path) -> None:
        self.name = embedder.name
        self._embedder = embedder
        self._path: Path | None = path

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        if texts and (path := self._path):
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                with closing(sqlite3.connect(path, timeout=30)) as database:
                    return self._through(database, texts)
            except (sqlite3.Error, OSError) as error:
                log.warning("not caching vectors in %s: %s", path, error)
                self._path = None
        return self._embedder.embed(texts)

    def _through(self, database: sqlite3.Connection, texts: Sequence[str]) -> NDArray[np.float32]:
        database.execute(_TABLE)
        digests = {text: hashlib.sha256(f"{self.name}\0{text}".encode(errors="replace")).digest() for text in texts}
        vectors: dict[str, bytes] = {}
        for text, digest in digests.items():
            if row := database.execute("SELECT vector FROM vectors_1 WHERE digest = ?", (digest,)).fetchone():
                vectors[text] = row[0]
        if missing := [text for text in digests if text not in vectors]:
            made = [vector.astype("<f4").tobytes() for vector in self._embedder.embed(missing)]
            vectors.update(zip(missing, made, strict=True))
            with database:
                rows = [(digests[text], vectors[text]) for text in missing]
                database.executemany("INSERT OR REPLACE INTO vectors_1 VALUES (?, ?)", rows)
        return np.array([np.frombuffer(vectors[text], dtype="<f4") for text in texts], dtype=np.float32)
