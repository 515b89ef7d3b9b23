"""Any model that sentence-transformers can load, by its name on the hub or from a folder."""

import hashlib
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


class TorchEmbedder:
    def __init__(self, model: str) -> None:
        self._model = _load(model)
        self._running = threading.Lock()  # Its tokenizer changes its own settings on each call.
        # The weights behind a name or folder can change, so the model's name includes their hash.
        self.name = f"{Path(model).name}@{_digest(self._model)}"

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        with self._running:
            # One at a time, as padding changes the last bits of a vector.
            rows = self._model.encode(list(texts), batch_size=1, normalize_embeddings=True, show_progress_bar=False)
        return np.asarray(rows, dtype=np.float32)


def _load(model: str) -> Any:
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError as error:
        raise ImportError(f"it needs crashbot's sentence-transformers extra ({error})") from error
    try:
        return SentenceTransformer(model, local_files_only=True)
    except (OSError, ValueError):
        if Path(model).exists():
            raise
        return SentenceTransformer(model)


def _digest(model: Any) -> str:
    digest = hashlib.sha256()
    for weights in model.parameters():
        digest.update(weights.detach().float().cpu().numpy().tobytes())
    return digest.hexdigest()[:8]
