"""The model-labelled cases. Each label's `source` is the public report that it was reworded from."""

import json
import re
from pathlib import Path

import pytest

from bot import Classifier
from bot.files.text import read_report
from tests.extract.support import read

CASES = sorted((Path(__file__).parent.parent / "cases").glob("*.md"))
WILD = sorted((Path(__file__).parent / "wild").glob("*.md"))
FRESH = sorted((Path(__file__).parent / "fresh").glob("*.md"))
# A version in parentheses after "master", with no name near it.
UNREAD_VERSIONS = {("conda-unlink-none", "conda")}


@pytest.mark.parametrize("path", CASES + WILD + FRESH, ids=lambda path: path.stem)
def test_a_case_is_read_as_labelled(path):
    label, report = json.loads(path.with_suffix(".json").read_text()), read_report(path)
    found = read("\n" + report.body, report.title, name=label.get("project") if path in FRESH else None)
    assert found.is_crash == label.get("is_crash", True)
    if not found.is_crash:
        return
    if "needs_native_backtrace" in label and path not in FRESH:
        assert found.needs_native_backtrace == label["needs_native_backtrace"]
    if label.get("format"):
        assert found.primary.format == label["format"]
    if label.get("kind"):
        assert re.split(r"\.|::", found.kind)[-1] == label["kind"]
    names = iter(frame.function for frame in found.primary.frames if frame.function) if label.get("frames") else None
    for name in dict.fromkeys(label.get("frames") or ()):
        assert any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", function) for function in names), name
    for name, version in label.get("versions", {}).items():
        assert (path.stem, name) in UNREAD_VERSIONS or found.versions[name].startswith(version.partition("+")[0])


@pytest.mark.parametrize("path", FRESH, ids=lambda path: path.stem)
def test_a_case_is_answered_as_labelled(path):
    label = json.loads(path.with_suffix(".json").read_text())
    classifier = Classifier(project=label.get("project"))
    verdict = classifier.as_json(classifier.classify(read_report(path)))
    held = [claim["text"] for claim in verdict.get("claims", ()) if claim["outcome"] == "held"]
    told = "\n".join([verdict["reply"] or "", *held])
    assert [text for text in label.get("reply_has", ()) if text not in told] == []
    assert [text for text in label.get("reply_lacks", ()) if text in told] == []
    assert label.get("note_about", "") in " ".join(note["text"] for note in verdict["notes"]).lower()
    assert "native-backtrace" not in [request["id"] for request in verdict["requests"]]
