import json
from dataclasses import replace

import numpy as np
import pytest

from bot.match.embedding import load_embedder
from bot.match.fingerprint import FORMAT, Fingerprint, embed_fingerprints
from tests.match.support import COUPON, FONT, index_of, issue, printed


@pytest.mark.parametrize(
    "body", [COUPON, FONT, "", "half a pair \ud83d crashes"], ids=["python", "gdb", "empty", "odd"]
)
@pytest.mark.parametrize("model", [True, False])
def test_storing_loses_nothing(body, model):
    made = printed(issue(1, body, milestone="1.0"), model)
    read = Fingerprint.from_bytes(made.to_bytes())
    assert (read.to_bytes(), read.crashes) == (made.to_bytes(), made.crashes)
    index = index_of()
    index.add(read)
    report = printed(issue(2, body), model)
    assert index.search(report) == index_of(issue(1, body, milestone="1.0"), model=model).search(report)


def test_another_release_s_fingerprint_stays_in_use():
    stored = json.loads(printed(issue(1, FONT)).to_bytes()) | {"format": FORMAT + 1, "later": 1}
    stored["crashes"][0] |= {"later": 2}
    assert Fingerprint.from_bytes(json.dumps(stored).encode()).to_bytes() == printed(issue(1, FONT)).to_bytes()


@pytest.mark.parametrize("data", [b"", b"\xff\x00", b"[]", b"7", b'{"format": %d}' % FORMAT])
def test_damaged_data_is_refused(data):
    with pytest.raises(ValueError, match="unusable fingerprint"):
        Fingerprint.from_bytes(data)


def test_a_vector_of_another_model_is_made_again():
    right = printed(issue(1, FONT))
    stale = replace(right, model="older", vector=np.ones(8, dtype=np.int8))
    embed_fingerprints([stale], load_embedder())
    assert (stale.model, stale.vector.tolist()) == (right.model, right.vector.tolist())


def test_a_vector_is_reused_only_for_the_same_text():
    stored = printed(issue(1, FONT))
    closed, edited = printed(issue(1, FONT, state="closed"), False), printed(issue(1, COUPON), False)
    closed.reuse_vector(stored)
    edited.reuse_vector(stored)
    assert closed.vector is stored.vector
    assert edited.vector is None


def test_its_size_does_not_grow_with_the_report():
    body = FONT + "\n" + " ".join(f"word{number}x" for number in range(20_000))
    assert len(printed(issue(1, body), False).to_bytes()) < 5000
