import pytest

from bot.knowledge.notes import issue_fix
from bot.settings import parse_settings
from tests.knowledge.support import notes, read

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
    assert list(notes(versions)) == ["torch-numpy2"]
    assert list(notes(versions + error)) == ["numpy2-array-api-not-found"]


def test_a_repository_adds_a_rule_and_switches_another_off():
    files = {
        "compatibility/own.yml": "rules: [{id: old, when: {versions: {torch: '<3'}}, note: 'No {torch}.', sources: us}]"
    }
    disable = "signatures: {disable: [torch-torchvision]}"
    assert notes("torch==2.5.1\ntorchvision==0.19.1", files, disable) == {"old": "No 2.5.1."}


@pytest.mark.parametrize(("version", "noted"), [("2.0.9", True), ("2.1.0", False), ("2", False), ("2.1.0rc1", False)])
def test_the_oldest_supported_version(version, noted):
    assert ("oldest-supported" in notes(f"widgets=={version}", settings=PROJECT)) == noted


@pytest.mark.parametrize(
    ("reason", "milestone", "version", "expected"),
    [
        ("completed", "v2.4.0", "2.3.1", ("2.4.0", "affected")),
        ("COMPLETED", "Release 2.4", "2.4.1", ("2.4", "past-fix")),
        ("completed", "2.4.1", None, ("2.4.1", "unknown")),
        ("completed", "2.0.0-rc1", "2.0.0", ("2.0.0rc1", "past-fix")),
        ("not_planned", "v2.4.0", "2.3.1", None),
        ("completed", None, "2.3.1", None),
        ("completed", "Sprint 24.1", "2.3.1", None),
        ("completed", "2024.05", "2.3.1", None),
        ("completed", "2.x", "2.3.1", None),
        ("completed", "2.4 or 2.5", "2.3.1", None),
    ],
)
def test_an_issue_closed_with_a_milestone(reason, milestone, version, expected):
    extraction = read(f"widgets=={version}" if version else "It crashes.", settings=PROJECT)
    assert issue_fix(reason, milestone, extraction, parse_settings(PROJECT)) == expected
