import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest

from bot.match.embedding import load_embedder
from bot.match.vector_cache import CachedEmbedder

TEXTS = [
    "Segmentation fault when the trainer starts on two GPUs",
    "Training segfaults at start-up with multiple GPUs",
    "Add a dark theme to the documentation",
    "KeyError: 'nick' in ecovacs setup 崩溃 " * 80,
]


@pytest.fixture(scope="module")
def embedder():
    return load_embedder()


def test_meaning_decides_nearness(embedder):
    vectors = embedder.embed(TEXTS)
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    assert vectors[0] @ vectors[1] > 0.55 > 0.2 > vectors[0] @ vectors[2]


def test_a_vector_does_not_depend_on_its_batch(embedder):
    assert np.array_equal(embedder.embed(TEXTS)[1], embedder.embed(TEXTS[1:2])[0])


@pytest.mark.system  # It loads PyTorch.
def test_both_engines_agree_on_the_same_model(embedder):
    pytest.importorskip("sentence_transformers")
    other = load_embedder("sentence-transformers/all-MiniLM-L6-v2")
    assert other.name != embedder.name
    assert np.sum(other.embed(TEXTS) * embedder.embed(TEXTS), axis=1).min() > 0.98


def load_elsewhere(hub, **variables):
    """In a new process, with another address for the hub."""
    script = "from bot.match.embedding import load_embedder; print(bool(load_embedder()))"
    env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    env |= {"HF_ENDPOINT": hub, **variables}
    return subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True, check=True)


@pytest.fixture
def empty_hub():
    """A hub that has no model, and the paths that it was asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

        do_HEAD = do_GET

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_a_downloaded_model_loads_with_no_network_call(embedder, empty_hub):
    hub, asked = empty_hub
    done = load_elsewhere(hub=hub)
    assert (done.stdout, done.stderr, asked) == ("True\n", "", [])


def test_a_model_that_cannot_be_had_is_a_warning(empty_hub, tmp_path):
    hub, asked = empty_hub
    done = load_elsewhere(hub=hub, HF_HUB_CACHE=str(tmp_path))
    assert done.stdout == "False\n"
    assert "matching without embeddings: cannot load the model" in done.stderr
    assert asked


def test_embeddings_can_be_switched_off(monkeypatch, caplog):
    monkeypatch.setenv("CRASHBOT_MODEL", "none")
    assert load_embedder() is None
    assert not caplog.text


class Counting:
    def __init__(self, embedder, name):
        self.embedder, self.name, self.texts = embedder, name, []

    def embed(self, texts):
        self.texts += texts
        return self.embedder.embed(texts)


def test_the_cache_embeds_each_text_once_for_each_model(embedder, tmp_path):
    one, other = Counting(embedder, "one"), Counting(embedder, "other")
    CachedEmbedder(one, tmp_path / "new" / "v.db").embed(TEXTS[:2])
    again = CachedEmbedder(one, tmp_path / "new" / "v.db").embed([TEXTS[2], TEXTS[0], TEXTS[2]])
    CachedEmbedder(other, tmp_path / "new" / "v.db").embed(TEXTS[:1])
    assert (one.texts, other.texts) == (TEXTS[:3], TEXTS[:1])
    assert np.array_equal(again, embedder.embed([TEXTS[2], TEXTS[0], TEXTS[2]]))


def test_the_cache_is_named_in_the_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("CRASHBOT_VECTOR_CACHE", str(tmp_path / "v.db"))
    load_embedder().embed(TEXTS[:2])
    with closing(sqlite3.connect(tmp_path / "v.db")) as database:
        assert database.execute("SELECT count(*) FROM vectors_1").fetchone() == (2,)


def test_a_file_that_is_no_cache_is_left_alone(embedder, tmp_path, caplog):
    notes = tmp_path / "notes.txt"
    notes.write_text("my notes\n" * 100)
    assert np.array_equal(CachedEmbedder(embedder, notes).embed(TEXTS[:1]), embedder.embed(TEXTS[:1]))
    assert "not caching vectors" in caplog.text
    assert notes.read_text() == "my notes\n" * 100
