import sys
from pathlib import Path

import pytest

from bot.errors import InputError
from bot.files.text import MAX_BYTES, decode, read_report
from tests.support.profiles import triager

TEXT = "# Absturz beim Öffnen\nKeyError: 'café'\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding), "a.md") == TEXT


@pytest.mark.parametrize("damage", [b"\xff", b"\x81", b"\xe6\xae"])
def test_a_utf8_log_with_a_damaged_byte_still_gives_its_trace(tmp_path, damage):
    trace = 'Traceback (most recent call last):\n  File "app.py", line 3, in load\nKeyError: 7\n'
    (path := tmp_path / "a.log").write_bytes("段错误 “加载” ━━━━\n".encode() * 20 + damage + b"\n" + trace.encode())
    crash = triager().read(read_report(path)).extraction
    assert (crash.kind, crash.primary.frames[0].function) == ("KeyError", "load")


RICH = """It fails
╭──────── Traceback (most recent call last) ────────╮
│ /app/train.py:19 in main                          │
│                                                   │
│ ❱ 19 │   model.fit()                              │
╰───────────────────────────────────────────────────╯
KeyError: 'größe'
"""


@pytest.mark.parametrize("damage", [b"\xff", b"\xe9", b"\xe2\x94"])
@pytest.mark.parametrize("colours", ["", "\x1b[31m\x1b[0m" * 50], ids=["plain", "coloured"])
def test_a_damaged_character_costs_only_itself(tmp_path, damage, colours):
    (path := tmp_path / "a.log").write_bytes(f"{RICH}{colours}\n".encode() + damage + b"\n")
    report = read_report(path)
    assert f"{report.title}\n{report.body}" == f"{RICH}{colours}\n\ufffd\n"
    crash = triager().read(report).extraction
    assert (crash.message, crash.primary.frames[0].function) == ("'größe'", "main")


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_an_accent_after_much_ascii_is_read(encoding):
    assert decode(("a line\n" * 100_000 + TEXT).encode(encoding), "a.log").endswith(TEXT)


@pytest.mark.parametrize(
    "text",
    [
        "\x1b[31mred\x1b[0m\n" * 99,
        "%PDF-1.4 files crash it",
        "\x1b[31m━━━━\x1b[0m █▉▊ 10%|\b\b" * 99,
        "× No solution\n╰─▶ because",
        "é",
        "🐛🔥",
    ],
)
def test_valid_utf8_is_never_read_as_anything_else(text):
    assert decode(text.encode(), "a.log") == text


def test_a_log_that_ends_in_zeros_is_text():
    assert decode(b"Segmentation fault\n" + bytes(4096), "a.log").startswith("Segmentation fault")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b" \r\n\n", "the file is empty"),
        (Path(sys.executable).read_bytes()[:20_000], "a binary file"),
        (bytes(range(256)) * 8, "a binary file"),
    ],
    ids=["empty", "blank", "executable", "bytes"],
)
def test_an_unusable_file_is_named_with_the_cause(tmp_path, content, cause):
    (path := tmp_path / "issue.md").write_bytes(content)
    with pytest.raises(InputError, match=f"issue.md: {cause}"):
        read_report(path)


def test_an_oversized_file(tmp_path):
    with (path := tmp_path / "issue.md").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match=r"issue\.md: larger than 25 MB"):
        read_report(path)
