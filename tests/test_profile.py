import subprocess

import pytest

from bot.profile import _own_files, read_profile
from tests.support.profiles import profile

SIGNATURE = "title: The widget jams\nmatch: {message: widget jammed}\nworkaround: Shake it.\n"


def test_a_checkout_names_its_project_as_the_service_does(tmp_path):
    checkout = tmp_path / "widgets"
    checkout.mkdir()
    assert read_profile(checkout).settings.project.name is None
    subprocess.run(["git", "init", "-q", checkout], check=True)
    assert read_profile(checkout).settings.project.name == "widgets"
    subprocess.run(["git", "-C", checkout, "remote", "add", "origin", "git@example.org:acme/gadgets.git"], check=True)
    assert read_profile(checkout).settings.project.name == "gadgets"
    (checkout / ".github").mkdir()
    (checkout / ".github/crashbot.yml").write_text("project: {name: sprockets}")
    assert read_profile(checkout).settings.project.name == "sprockets"
    assert read_profile(checkout, "cogs").settings.project.name == "cogs"


@pytest.mark.parametrize(
    ("old", "new", "read_again"),
    [("Shake it", "Oil it", False), ("The widget jams", "A jam", False), ("widget jammed", "widget stuck", True)],
)
def test_only_what_recognises_a_crash_makes_the_tracker_be_read_again(old, new, read_again):
    before, after = (profile(files={"jam.yml": text}) for text in (SIGNATURE, SIGNATURE.replace(old, new)))
    assert before.content_hash != after.content_hash
    assert (before.index_key != after.index_key) == read_again


def test_a_change_to_crashbots_own_tables_makes_verdicts_stale_and_keeps_the_index(tmp_path, monkeypatch):
    def hashes(weight):
        (tmp_path / "weights.yml").write_text(f"frames: {weight}")
        monkeypatch.setattr("bot.profile._own_files", _own_files.__wrapped__)
        made = profile()
        return made.content_hash, made.index_key

    monkeypatch.setattr("bot.profile.bundled_folder", lambda: tmp_path)
    before, same, changed = hashes(1), hashes(1), hashes(2)
    assert same == before and changed[0] != before[0] and changed[1] == before[1]
