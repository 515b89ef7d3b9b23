import pytest

from bot.errors import InputError
from bot.knowledge.base import MAX_FILES, load_knowledge, read_folder
from bot.settings import parse_settings

GOOD = "title: the feeder jams\nmatch: {message: feeder is jammed}\n"
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "jam.yml:1: title: Field required"),
        ("- a list", "jam.yml:1: expected `key: value` pairs"),
        (GOOD + "cuase: dust", "jam.yml:3: cuase: unknown key"),
        (GOOD + "cause: dust: lots", "jam.yml:3: not valid YAML"),
        (GOOD + "fixed_in: 2.4.0", "jam.yml:3: fixed_in: '2.4.0' is not a package and a version"),
        (GOOD + "affected: {torch: old}", "jam.yml:3: affected.torch: 'old' is not a version range"),
        (GOOD + "type: symptom\ncause: dust", "a symptom has no cause"),
        (GOOD + "request: core-file", "jam.yml: request: 'core-file' is none of"),
        (GOOD + "cause: `dust` does it", "(put the value in quotes)"),
        (GOOD + "affected:\n\ttorch: 2", "(indent with spaces, not tabs)"),
        (GOOD + "format: 2", "jam.yml:3: format"),
        ("title: t\nmatch: {kind: SIGSEGV}", "jam.yml:2: match.0: needs a message"),
        ("title: t\nmatch:\n  message:\n    - Error: jammed", "jam.yml:4: match.0.message.0: text with a colon"),
        ("title: t\nmatch:\n  message: {regex: '('}", "jam.yml:3: match.0.message.0.regex: not a valid regular"),
        ("title: t\nmatch: {message: {regex: '(a{9999}){9999}'}}", "counted repeats are too large"),
        ("title: t\nmatch: {message: '...'}", "needs some text"),
        pytest.param(GOOD + "#" * 300_000, "jam.yml: larger than 256 KB", id="large"),
        pytest.param(BOMB, "aliases expand too far", id="aliases"),
        pytest.param("[" * 5000 + "]" * 5000, "nest", id="deep"),
        ("title: !!python/name:os.getcwd\nmatch: {text: x}", "jam.yml:1: title"),
    ],
)
def test_a_broken_signature_gets_one_line_with_its_file_and_cause(text, error):
    with pytest.raises(InputError) as raised:
        load_knowledge({"jam.yml": text})
    assert str(raised.value).startswith(".github/crashbot/signatures/jam.yml")
    assert error in str(raised.value) and "\n" not in str(raised.value)


@pytest.mark.parametrize(
    ("files", "error"),
    [
        ({"a/jam.yml": GOOD, "b/jam.yml": GOOD}, "already used in"),
        ({"My Jam.yml": GOOD}, "give an `id`"),
        ({f"{n}.yml": GOOD for n in range(MAX_FILES + 1)}, "more than 1000 files"),
        ({"compatibility/a.yml": "rules: [{id: a, note: n, sources: s}]"}, "needs a `table`"),
        (
            {"compatibility/a.yml": "rules: [{id: a, when: {versions: {b: 1}}, note: '{c}', sources: s}]"},
            "the note has",
        ),
    ],
)
def test_a_broken_folder(files, error):
    with pytest.raises(InputError, match=error):
        load_knowledge(files)


def test_a_repository_replaces_and_switches_off_bundled_signatures():
    settings = parse_settings("signatures: {disable: [cuda-out-of-memory]}")
    knowledge = load_knowledge({"nccl-duplicate-gpu.yml": GOOD, "README.md": "Ours."}, settings)
    titles = {signature.id: signature.title for signature in knowledge.signatures}
    assert titles["nccl-duplicate-gpu"] == "the feeder jams"
    assert "cuda-out-of-memory" not in titles
    assert len(knowledge.signatures) == len(load_knowledge().signatures) - 1


def test_a_misspelt_switch_is_reported(caplog):
    load_knowledge(None, parse_settings("signatures: {disable: [cuda-out-of-memroy, native-backtrace, torch-python]}"))
    (warning,) = caplog.messages
    assert "'cuda-out-of-memroy'" in warning and "did you mean cuda-out-of-memory" in warning


def test_version_3_10_is_not_read_as_a_number():
    assert load_knowledge({"jam.yml": GOOD + "affected: {Python: 3.10}"}).signatures[0].affected == {"python": "3.10"}


def test_the_digest_follows_the_files_and_the_switches():
    off = parse_settings("signatures: {disable: [torch-python]}")
    setups = [
        (None, None),
        ({"a.yml": GOOD}, None),
        ({"b.yml": GOOD}, None),
        ({"a.yml": GOOD + "cause: c"}, None),
        (None, off),
    ]
    assert len({load_knowledge(*setup).content_hash for setup in setups}) == len(setups)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_folder_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "jam.YAML").write_bytes((GOOD + "cause: café\n").replace("\n", "\r\n").encode(encoding))
    (tmp_path / ".#jam.yml").write_text("an editor's lock")
    assert load_knowledge(read_folder(tmp_path)).signatures[0].cause == "café"


def test_a_missing_folder(tmp_path):
    with pytest.raises(InputError, match="nowhere: no such folder"):
        read_folder(tmp_path / "nowhere")
