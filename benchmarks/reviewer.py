"""Run `bot exam` against llama.cpp's server on loopback, with a real model.

python -m benchmarks.reviewer [MODEL.gguf]

It needs `llama-server` on the path. Without a file it converts HuggingFaceTB/SmolLM2-135M-Instruct, which is far too
small to review and must fail.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import gguf
import requests
import tenacity
from huggingface_hub import snapshot_download
from safetensors.torch import load_file

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def convert(target: Path) -> None:
    """Write the model in GGUF form. llama.cpp's own converter is not part of its binary packages."""
    folder = Path(snapshot_download(MODEL, allow_patterns=["*.json", "merges.txt", "model.safetensors"]))
    config = json.loads((folder / "config.json").read_text())
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    vocabulary, special = tokenizer["model"]["vocab"], {each["content"] for each in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in load_file(folder / "model.safetensors").items():
        data = tensor.float().numpy()
        if count := heads.get(name.split(".")[-2]):
            # The two libraries pair a head's dimensions differently for the rotary embedding.
            data = data.reshape(count, 2, -1, data.shape[1]).swapaxes(1, 2).reshape(data.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if data.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), gguf.quantize(data, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@tenacity.retry(wait=tenacity.wait_fixed(1), stop=tenacity.stop_after_delay(120), reraise=True)
def wait_for(url: str) -> None:
    requests.get(f"{url}/health", timeout=5).raise_for_status()


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        model = Path(sys.argv[1] if sys.argv[1:] else f"{folder}/SmolLM2-135M-Instruct.gguf")
        if not sys.argv[1:]:
            convert(model)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        url, key = f"http://127.0.0.1:{port}", "benchmark"
        options = ["--host", "127.0.0.1", "--port", str(port), "--api-key", key, "--threads", "1", "--ctx-size", "4096"]
        server = subprocess.Popen(["llama-server", "--model", model, "--log-disable", "--parallel", "1", *options])
        try:
            wait_for(url)
            settings = {
                "CRASHBOT_REVIEW_URL": f"{url}/v1",
                "CRASHBOT_REVIEW_MODEL": model.stem,
                "CRASHBOT_REVIEW_KEY": key,
                "CRASHBOT_REVIEW_FIELDS": '{"max_tokens": 200, "temperature": 0}',
                "CRASHBOT_REVIEW_SECONDS": "900",
                "CRASHBOT_DATABASE_URL": f"sqlite:///{folder}/crashbot.db",
                "XDG_CACHE_HOME": folder,
            }
            return subprocess.run([sys.executable, "-m", "bot", "exam"], env=os.environ | settings).returncode
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    sys.exit(main())
