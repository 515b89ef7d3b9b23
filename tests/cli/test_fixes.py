import json

import pytest

from bot.cli import main
from tests.support.git import Git
from tests.tracker.nightly.support import export_crash


@pytest.fixture
def bot(tmp_path, monkeypatch, capsys):
    """Runs a command beside a clone and its issues: 1 has a released fix, 2 an unreleased one, 3 an unknown commit."""
    git = Git(tmp_path / "clone")
    git.release("v1.4.1"), git.commit("Give old documents a gutter (#7)\n\nFixes #1"), git.release("v1.4.3")
    rows = [
        {"title": export_crash()[0], "body": export_crash()[1], "state": "closed", "closed_at": "2024-01-04"},
        {"state": "closed", "closing_commit": git.commit()},
        {"state": "closed", "closing_commit": "0123456789"},
        {"body": export_crash(version="1.4.1")[1], "created_at": "2024-01-05"},
        {"body": export_crash(version="1.4.3")[1], "created_at": "2024-01-09"},
    ]
    rows = [{"number": n, "title": "Crash", "created_at": "2024-01-01", **row} for n, row in enumerate(rows, 1)]
    (tmp_path / "issues.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "new.md").write_text("\n".join(export_crash(version="1.4.1")))
    monkeypatch.chdir(tmp_path)

    def run(command, status=0):
        with pytest.raises(SystemExit) as exit:
            main([*command.split(), "--project", "widgets"])
        assert exit.value.code == status
        out, err = capsys.readouterr()
        return [json.loads(line) for line in out.splitlines()] if "--json" in command else out + err

    return run


def test_fixes_lists_each_fixed_issue_and_an_unknown_commit_costs_only_its_own(bot, caplog):
    rows = bot("fixes issues.jsonl --git clone --json")
    assert [(row["number"], row["fixed_in"], len(row["commit"])) for row in rows] == [(1, ["1.4.3"], 40), (2, [], 40)]
    assert caplog.messages == ["#3: clone has no commit 0123456789"]
    assert "in no tag" in bot("fixes issues.jsonl --git clone")
    assert bot("fixes issues.jsonl --git .", status=2) == "bot: .: is not a git repository: give the top of a clone\n"


def test_the_file_commands_read_fixes_from_a_clone(bot):
    *_, waiting, back = bot("replay issues.jsonl --git clone --json")
    assert "not yet released" in waiting["reply"] and back["regression"]
    [verdict] = bot("classify new.md --corpus issues.jsonl --git clone --json")
    assert "(fixed in 1.4.3 by #7)" in verdict["reply"]
    [digest] = bot("digest issues.jsonl --git clone --json")
    assert [[each["issue"]["number"] for each in digest[key]] for key in ("covered", "came_back")] == [[4], [5]]
