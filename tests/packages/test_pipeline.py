"""The note on a missing name in a verdict."""

import bot
from bot.match.index import Index
from bot.report import Report
from tests.packages.support import SITE, publish, traceback
from tests.support.profiles import triage, triager

BODY = traceback("ImportError: cannot import name 'spin' from 'gadget'", f"{SITE}/sprocket/core.py") + "\ngadget==2.0"


def notes(settings="", files=None):
    return [note.id for note in triage(triager(settings, files), Report("It fails", BODY), Index()).notes]


def test_a_known_crash_or_a_setting_leaves_the_note_out(caplog):
    assert notes() == ["missing-name"]
    assert notes("signatures: {disable: [missing-name]}") == []
    assert notes(files={"spin.yml": "title: No spin\nmatch: {message: cannot import name 'spin'}"}) == []
    assert caplog.text == ""


def test_the_library_asks_the_index_only_when_told_to(index, tmp_path, monkeypatch):
    publish(index, "+-")
    for name, value in {
        "CRASHBOT_PACKAGE_INDEX": index.url,
        "XDG_CACHE_HOME": tmp_path,
        "CRASHBOT_MODEL": "none",
    }.items():
        monkeypatch.setenv(name, str(value))
    [offline] = bot.Classifier().classify(f"It fails\n{BODY}").notes
    assert "likely do not match" in offline.text and index.served == []
    [online] = bot.Classifier(online=True).classify(f"It fails\n{BODY}").notes
    assert "Install `gadget<2.0`" in online.text
