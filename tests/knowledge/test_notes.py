import pytest

from tests.knowledge.support import notes

JAMMED = {"jam.yml": "title: t\nmatch: {message: feeder is jammed}\nfixed_in: torch 2.4.0"}
PROJECT = "project: {name: widgets, oldest_supported: '2.1'}"


@pytest.mark.parametrize(
    ("versions", "says"),
    [
        ("torch==2.3.1+cu121", "You have torch 2.3.1+cu121, which is affected. Upgrade to torch 2.4.0 or later."),
        ("torch==2.4.0a0+f70bd71", "2.4.0a0, a snapshot from before the release, which may be affected"),
        ("torch==2.4.0", "should have the fix. This may be a regression."),
        ("", "The report gives no torch version: which do you have?"),
        ("nvcr.io/nvidia/pytorch:24.04-py3", "NGC container 24.04 comes with torch 2.3.0a0, which is affected"),
        ("nvcr.io/nvidia/pytorch:24.07-py3", "may be affected"),
        ("nvcr.io/nvidia/pytorch:26.07-py3", "which do you have?"),
    ],
)
def test_where_the_reporter_stands_to_a_fix(versions, says):
    assert says in notes(f"{versions}\nRuntimeError: feeder is jammed", JAMMED)["jam"]


def test_a_rule_needs_no_trace_and_links_to_its_source():
    note = notes("It segfaults on import.\ntorch==2.5.1\ntorchvision==0.19.1")["torch-torchvision"]
    assert note.endswith("([source](https://github.com/pytorch/vision#installation))")


def test_a_rule_is_silent_beside_the_signature_that_says_the_same():
    versions = "OS: Ubuntu 22.04\ntorch==2.2.2\nnumpy==2.0.2\n"
    error = "UserWarning: Failed to initialize NumPy: _ARRAY_API not found\nRuntimeError: Numpy is not available"
    assert list(notes(versions + "TypeError: torch cannot take this numpy array")) == ["torch-numpy2"]
    assert list(notes(versions + error)) == ["numpy2-array-api-not-found"]


MISMATCH = "torch==2.4.0\ntorchaudio==2.3.0\n"


@pytest.mark.parametrize(
    ("crash", "noted"),
    [
        ("KeyError: 'layers.4.gate'", False),
        ("OSError: torchaudio/lib/libtorchaudio.so cannot be loaded", True),
        ("Segmentation fault (core dumped)", True),
        ("pool: not enough space in the arena\nSegmentation fault (core dumped)", False),
    ],
)
def test_a_note_is_given_only_where_it_bears_on_the_crash(crash, noted):
    assert list(notes(MISMATCH + crash)) == ["torch-torchaudio"] * noted


def test_naming_a_working_version_does_not_mute_a_rule():
    report = f"{MISMATCH}Segmentation fault (core dumped)\n"
    assert list(notes(report + "It works with torchaudio==2.4.0.")) == ["torch-torchaudio"]
    assert notes(report + "torchaudio==2.4.0") == {}


def test_a_repository_adds_a_rule_and_switches_another_off():
    files = {
        "compatibility/own.yml": "rules: [{id: old, when: {versions: {torch: '<3'}}, note: 'No {torch}.', sources: us}]"
    }
    disable = "signatures: {disable: [torch-torchvision]}"
    assert notes("torch==2.5.1\ntorchvision==0.19.1", files, disable) == {"old": "No 2.5.1."}


@pytest.mark.parametrize(("version", "noted"), [("2.0.9", True), ("2.1.0", False), ("2", False), ("2.1.0rc1", False)])
def test_the_oldest_supported_version(version, noted):
    assert ("oldest-supported" in notes(f"widgets=={version}", settings=PROJECT)) == noted
