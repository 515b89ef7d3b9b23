"""Choosing and loading the model that turns text into vectors."""

import logging
import os
import threading
from pathlib import Path

from bot.match.vectors import Embedder

log = logging.getLogger(__name__)

MODEL_VARIABLE = "CRASHBOT_MODEL"
CACHE_VARIABLE = "CRASHBOT_VECTOR_CACHE"
DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"

_loaded: dict[str, Embedder] = {}
_loading = threading.Lock()


def load_embedder(model: str | None = None) -> Embedder | None:
    """Load the named model, or that of `CRASHBOT_MODEL`, or the default one.

    Gives None for the name `none`. If the model cannot be loaded, it logs a warning and gives None.
    """
    model = (model or os.environ.get(MODEL_VARIABLE, "")).strip() or DEFAULT_MODEL
    if model.lower() == "none":
        return None
    with _loading:
        if model not in _loaded:
            try:
                _loaded[model] = _start_engine(model)
            except Exception as error:  # The hub client and both engines raise types of their own, and plain Exception.
                cause = str(error).strip().partition("\n")[0] or type(error).__name__
                if "Too Many Requests" in f"{error} {error.__cause__}":
                    cause = "Hugging Face limits this address: set HF_TOKEN to an access token"
                log.warning("matching without embeddings: cannot load the model %s: %s", model, cause)
                return None
    if cache := os.environ.get(CACHE_VARIABLE):
        from bot.match.vector_cache import CachedEmbedder

        return CachedEmbedder(_loaded[model], Path(cache).expanduser())
    return _loaded[model]


def _start_engine(model: str) -> Embedder:
    if model == DEFAULT_MODEL:
        from bot.match.onnx_engine import OnnxEmbedder

        return OnnxEmbedder(model)
    from bot.match.torch_engine import TorchEmbedder

    return TorchEmbedder(model)
