"""The default model, all-MiniLM-L6-v2 in 8 bits, on ONNX Runtime."""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import constants
from numpy.typing import NDArray
from tokenizers import Tokenizer

# Pinned, so that a new upload cannot change the vectors under a stored index.
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_WEIGHTS = "onnx/model_quantized.onnx"
_TOKENIZER = "tokenizer.json"
_MAX_TOKENS = 256
_DIMENSIONS = 384
_MAX_THREADS = 8


class OnnxEmbedder:
    def __init__(self, repository: str) -> None:
        self.name = f"{repository}@{_REVISION[:8]}"
        folder = _model_folder(repository)
        self._tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        options = onnxruntime.SessionOptions()
        # Texts are short, so cores are better spent on one text each than on sharing one.
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(folder / _WEIGHTS, options, providers=["CPUExecutionProvider"])

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        # Never a padded batch: the model picks its 8-bit scale from all that it is given at once,
        # so a text's vector would depend on the other texts in the batch.
        if len(texts) > 1:
            with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as pool:
                rows = list(pool.map(self._embed_one, texts))
        else:
            rows = [self._embed_one(text) for text in texts]
        return np.array(rows, dtype=np.float32).reshape(len(texts), _DIMENSIONS)

    def _embed_one(self, text: str) -> NDArray[np.float32]:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: NDArray[np.float32] = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


def _model_folder(repository: str) -> Path:
    """Find the model in the Hugging Face cache, or download it. The hub's client is slow to import."""
    folder = Path(constants.HF_HUB_CACHE, f"models--{repository.replace('/', '--')}", "snapshots", _REVISION)
    missing = [name for name in (_TOKENIZER, _WEIGHTS) if not (folder / name).is_file()]
    if missing:
        from huggingface_hub import hf_hub_download

        print(f"Downloading {repository} (24 MB, once) to {constants.HF_HUB_CACHE}", file=sys.stderr)
        for name in missing:
            hf_hub_download(repository, name, revision=_REVISION)
    return folder
