import pytest

from bot.errors import InputError
from bot.files.text import MAX_BYTES, decode, read_report

TEXT = "# Absturz beim Öffnen\nKeyError: 'café'\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding), "a.md") == TEXT


def test_a_damaged_byte_does_not_turn_utf8_into_latin1():
    assert decode("段错误 ".encode() + b"\xff", "a.log") == "段错误 \ufffd"


def test_a_log_that_ends_in_zeros_is_text():
    assert decode(b"Segmentation fault\n" + bytes(4096), "a.log").startswith("Segmentation fault")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b" \r\n\n", "the file is empty"),
        (b"\x7fELF\x02\x01\x01" + bytes(100), "a binary file"),
        (bytes(range(256)) * 8, "a binary file"),
        (bytes(512), "a binary file"),
    ],
    ids=["empty", "blank", "executable", "bytes", "zeros"],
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
