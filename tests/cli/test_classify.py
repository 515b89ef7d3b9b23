import json
import re
import subprocess
import sys
from inspect import signature
from pathlib import Path

import pytest

from bot.cli import COMMANDS, load_command, main

EXAMPLES = Path(__file__).parents[2] / "examples"
ISSUE, EARLIER = EXAMPLES / "issue.md", EXAMPLES / "earlier"


@pytest.fixture
def bot(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as exit:
            main([str(argument) for argument in arguments])
        return exit.value.code, *capsys.readouterr()

    return run


def test_the_demo_shows_a_known_crash_a_duplicate_a_note_and_a_request(bot):
    status, out, _ = bot("classify", ISSUE, "--corpus", EARLIER, "--json")
    verdict = json.loads(out)
    assert (status, verdict["schema"], verdict["number"], verdict["kind"]) == (0, 1, None, "SIGSEGV")
    assert [(each["id"], each["status"]) for each in verdict["signatures"]] == [
        ("c10d-store-compare-set-py312", "affected")
    ]
    assert [each["number"] for each in verdict["duplicates"] if each["confidence"] == "likely"] == [41]
    assert "2.4.0" in verdict["notes"][0]["text"]
    assert verdict["requests"][0]["id"] == "native-backtrace"
    assert bot("classify", ISSUE, "--corpus", EARLIER, "--comment")[1] == verdict["reply"] + "\n"


def test_one_verdict_a_line_in_order_and_inputs_are_not_compared(bot):
    verdicts = [
        json.loads(line) for line in bot("classify", ISSUE, EARLIER / "55-progress.md", ISSUE, "--json")[1].splitlines()
    ]
    assert [(each["is_crash"], each["duplicates"]) for each in verdicts] == [(True, []), (False, []), (True, [])]


def test_a_file_is_not_its_own_duplicate(bot):
    verdict = json.loads(bot("classify", EARLIER / "47-resume.md", "--corpus", EARLIER, "--json")[1])
    assert 47 not in [each["number"] for each in verdict["duplicates"]]


def test_silence_prints_no_comment(bot):
    status, out, err = bot("classify", EARLIER / "55-progress.md", "--comment")
    assert (status, out, "would stay silent" in err) == (0, "", True)


def test_explain_gives_lines_reasons_and_sources(bot):
    out = bot("classify", ISSUE, "--explain")[1]
    assert "Trace 1: faulthandler, body lines 10-15, a fault" in out
    assert "It is the only trace." in out
    assert "package list, body line 22" in out


def test_explain_leaves_json_alone(bot):
    _, out, err = bot("classify", ISSUE, "--explain", "--json")
    assert (json.loads(out)["is_crash"], "Trace 1" in err) == (True, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["classify", ISSUE, "missing.md"], "missing.md: no such file"),
        (["classify", "."], ".: a folder, not a file"),
        (["classify", ISSUE, "--corpus", "missing"], "missing: no such"),
        (["classify", ISSUE, "--signatures", "missing"], "missing: no such folder"),
        (["classify", ISSUE, "--json", "--comment"], "not both"),
        (["classify", "-", "-"], "only once"),
        (["classify", "octo/cat#1", "--corpus", EARLIER], "leave out --corpus"),
        (["clasify"], "no such command: clasify"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(bot, arguments, message):
    status, out, err = bot(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_a_broken_signature_is_named_with_its_line(bot, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/bad.yml").write_text("title: x\nmach: []\n")
    status, _, err = bot("classify", ISSUE, "--signatures", "own")
    assert (status, err) == (2, "bot: own/bad.yml:2: mach: unknown key\n")


def test_the_checkouts_settings_apply(bot, tmp_path):
    (tmp_path / ".github").mkdir()
    (tmp_path / ".github/crashbot.yml").write_text("signatures:\n  disable: [c10d-store-compare-set-py312]\n")
    assert "c10d-store-compare-set-py312" not in bot("classify", ISSUE, "--json")[1]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_explains_itself(bot, command):
    status, out, _ = bot(command, "--help")
    assert (status, f"bot {command}" in out, command in bot("--help")[1]) == (0, True, True)
    assert not re.search(r"<(bool|list)", out)
    parameters = [
        it for each in load_command(command).registered_commands for it in signature(each.callback).parameters.values()
    ]
    assert all(it.annotation.__metadata__[0].help for it in parameters)


def test_help_and_errors_use_the_name_that_was_typed(bot, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["/usr/bin/crashbot"])
    assert bot("--help")[1].startswith("Usage: crashbot COMMAND")
    assert bot("classify", "--help")[1].startswith("Usage: crashbot classify")
    assert bot("classify", "gone.md")[2] == "crashbot: gone.md: no such file\n"


def test_standard_input_in_utf16_and_no_heavy_imports():
    script = "import atexit, sys; from bot.cli import main; atexit.register(lambda: print({'torch', 'github', 'dbos', 'sqlalchemy'} & set(sys.modules))); main()"
    done = subprocess.run(
        [sys.executable, "-c", script, "classify", "-", "--json"],
        input=ISSUE.read_text().encode("utf-16"),
        capture_output=True,
        check=True,
    )
    verdict, heavy = done.stdout.decode().splitlines()
    assert (json.loads(verdict)["kind"], heavy) == ("SIGSEGV", "set()")


@pytest.fixture
def fails_with(bot, monkeypatch):
    def run(error):
        def read_report(name):
            raise error

        monkeypatch.setattr("bot.cli.classify.read_report", read_report)
        return bot("classify", ISSUE)

    return run


def test_running_out_of_memory_gets_one_line(fails_with):
    status, _, err = fails_with(MemoryError())
    assert (status, err.count("\n"), "out of memory" in err) == (1, 1, True)


def test_a_bug_says_how_to_see_its_stack_which_holds_no_text_of_the_issue(fails_with, monkeypatch, caplog):
    caplog.set_level("WARNING", "bot")  # so that the level is put back afterwards
    error = KeyError("the reporter's words")
    status, _, err = fails_with(error)
    assert (status, err.count("\n"), "CRASHBOT_LOG_LEVEL=debug" in err) == (1, 1, True)
    monkeypatch.setenv("CRASHBOT_LOG_LEVEL", "debug")
    err = fails_with(error)[2]
    assert ("in read_report" in err, "reporter's words" in err) == (True, False)


def test_a_report_with_nothing_to_be_compared_with_loads_no_model():
    report = Path(__file__).parents[1] / "cases" / "gdb-thread-apply-all.md"
    command = [sys.executable, "-X", "importtime", "-m", "bot", "classify", report]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "bot.triage" in imports and "onnxruntime" not in imports
