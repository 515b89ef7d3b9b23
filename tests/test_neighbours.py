"""Matches in other repositories, from files and through the Python API."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot import Classifier, Comment, InputError, Report, read_report
from bot.cli import main
from tests.knowledge.support import traceback
from tests.support.dependencies import CHECK, PARSER, through

START = datetime(2026, 1, 1, tzinfo=UTC)
FIXED = {"state": "closed", "state_reason": "completed", "fixed_in": ("0.1.12",)}
LINK = "[gramlib issue 77](https://redirect.github.com/acme/gramlib/issues/77)"


def theirs(texts=None, number=77, **fields):
    return Report(*(texts or through(None, version="0.1.10")), number=number, created_at=START, **fields)


@pytest.fixture
def judge(tmp_path):
    def judge(texts, upstream, earlier=(), files=None):
        for name, text in (files or {}).items():
            (tmp_path / ".github" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / ".github" / name).write_text(text)
        classifier = Classifier(earlier, project="widgets", checkout=tmp_path, upstream={"acme/gramlib": upstream})
        return classifier.as_json(classifier.classify(Report(*texts, created_at=START + timedelta(days=20))))

    return judge


@pytest.mark.parametrize(
    ("version", "status", "advice"),
    [
        ("0.1.11", "affected", "You have 0.1.11: please upgrade gramlib to 0.1.12 or later."),
        ("0.1.13", "past-fix", "You have 0.1.13, which should already have that fix."),
        (None, "unknown", "Which version of gramlib do you have?"),
    ],
)
def test_the_answer_is_in_the_dependencys_versions(judge, version, status, advice):
    title, body = through("widgets", version=version)
    verdict = judge((title, f"widgets version: 7.0.0\n\n{body}"), [theirs(**FIXED)])
    [match] = verdict["elsewhere"]
    assert match.items() >= {"repository": "acme/gramlib", "number": 77, "confidence": "likely"}.items()
    assert (match["fixed_in"], match["status"]) == ("0.1.12", status)
    assert f"**Same crash as** {LINK}, fixed in gramlib 0.1.12: shared frames" in verdict["reply"]
    assert advice in verdict["reply"] and "#77" not in verdict["reply"]
    assert (verdict["duplicates"], verdict["regression"]) == ([], False)


def test_another_application_may_have_reported_it_there(judge):
    assert LINK in judge(through("widgets"), [theirs(through("sprockets", title="KeyError in rules"))])["reply"]


def test_the_version_of_a_library_that_no_frame_names_is_read_from_the_text(judge):
    frames = "\n".join(
        f"#{at}  0x0000555555{at}4a1c0 in {name} (self=0x0) at src/parse.c:{40 + at}"
        for at, name in enumerate(["bind_symbol", "expand_rules", "load_grammar", "main"])
    )
    trace = f"```\nProgram received signal SIGSEGV, Segmentation fault.\n{frames}\n```"
    verdict = judge(("Segfault", f"Built with gramlib 0.1.11.\n{trace}"), [theirs(("Segfault", trace), **FIXED)])
    assert "You have 0.1.11" in verdict["reply"]


@pytest.mark.parametrize(
    ("frames", "state", "is_named"),
    [
        (PARSER, {}, True),
        (PARSER, {"state": "closed", "state_reason": "completed"}, False),
        ([("gramlib/api.py", "merge_grammars"), *PARSER[2:]], {}, False),
        ([("gramlib/api.py", "merge_grammars"), *PARSER[2:]], FIXED, True),
    ],
    ids=["one path", "closed without a fix", "another path", "another path, but fixed"],
)
def test_a_check_that_any_caller_can_fail_needs_more(judge, frames, state, is_named):
    verdict = judge(through("widgets", error=CHECK), [theirs(through(None, frames, CHECK), **state)])
    assert (LINK in (verdict["reply"] or "")) == is_named


def test_another_error_at_the_same_place_is_not_the_same(judge):
    verdict = judge(through("widgets", error="KeyError: 'whitespace_rule'"), [theirs(**FIXED)])
    assert verdict["reply"] is None and all(each["confidence"] != "likely" for each in verdict["elsewhere"])


def test_a_followed_upstream_is_not_asked_about_the_projects_own_crash(judge):
    own = through("widgets", [("widgets/rules.py", "expand_rules"), ("widgets/rules.py", "bind_symbol")])
    assert judge(own, [theirs(own)])["elsewhere"]
    assert judge(own, [theirs(own)], files={"crashbot.yml": "upstream: [acme/gramlib]"})["elsewhere"] == []


def test_an_issue_that_the_reporter_points_to_is_named_only_for_its_fix(judge):
    title, body = through("widgets")
    texts = title, f"{body}\nPerhaps https://github.com/acme/gramlib/issues/77?"
    assert judge(texts, [theirs()])["reply"] is None
    assert "upgrade gramlib" in judge(texts, [theirs(**FIXED)])["reply"]


def test_no_number_of_theirs_becomes_a_link_here(judge):
    original = theirs(("Start symbols get lost", "They do."), **FIXED)
    copy = theirs(number=80, duplicate_of=77, state="closed", state_reason="duplicate")
    reply = judge(through("widgets"), [original, copy])["reply"]
    assert LINK in reply and "issue 80" in reply and "#" not in reply


def test_templates_from_before_there_were_upstreams_keep_their_meaning(judge):
    files = {
        "crashbot/templates/duplicates.md": "{% for issue in same %}See #{{ issue.number }}.{% endfor %}",
        "crashbot/templates/comment.md": "Hello. {{ sections.duplicates }}",
    }
    reply = judge(through("widgets"), [theirs()], [Report(*through("widgets"), number=5, created_at=START)], files)[
        "reply"
    ]
    assert reply.startswith("Hello. See #5.") and LINK in reply and "#77" not in reply


@pytest.mark.parametrize(
    ("said", "named"),
    [
        (
            ["Duplicate of other/lexer#250, fixed in 0.1.13"],
            "lexer issue 250](https://redirect.github.com/other/lexer/issues/250), fixed in lexer 0.1.13",
        ),
        (["/crashbot same other/lexer#250"], "lexer issue 250"),
        (["/crashbot same other/lexer#250", "/crashbot not other/lexer#250"], LINK),
        (["/crashbot not acme/gramlib#77"], None),
        (["Duplicate of other/lexer#250?"], LINK),
    ],
)
def test_a_maintainers_word_holds_for_later_reports(judge, said, named):
    comments = tuple(Comment(each, "maria", by_maintainer=True) for each in said)
    earlier = Report(*through("widgets"), 5, START, comments=comments, state="closed", state_reason="completed")
    verdict = judge(through("widgets"), [theirs()], [earlier])
    assert named in verdict["reply"] if named else "issue" not in verdict["reply"]
    assert verdict["duplicates"][0]["fixed_in"] is None


@pytest.fixture
def bot(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **files):
        for name, rows in files.items():
            (tmp_path / f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
        with pytest.raises(SystemExit) as exit:
            main(list(arguments))
        return exit.value.code, *capsys.readouterr()

    return run


def row(number, caller, day, **fields):
    title, body = through(caller)
    return {"number": number, "title": title, "body": body, "created_at": f"2026-01-{day:02}T00:00:00Z", **fields}


REPLAY = "replay", "ours.jsonl", "--project", "widgets", "--json"


def test_a_back_test_sees_an_upstream_as_it_was_on_the_day(bot):
    fixed = {"state": "closed", "closed_at": "2026-01-15", "fixed_in": "0.1.12", "released_at": "2026-01-25"}
    ours = [row(number, "widgets", day) for number, day in enumerate((5, 12, 20, 28), 1)]
    status, out, _ = bot(*REPLAY, "--upstream", "acme/gramlib=lib.jsonl", ours=ours, lib=[row(2, None, 10, **fixed)])
    seen = [
        [(it["number"], it["state"], it["answer"]) for it in json.loads(line)["elsewhere"]] for line in out.splitlines()
    ]
    assert (status, seen) == (0, [[], [(2, "open", None)], [(2, "closed", "unreleased")], [(2, "closed", "upgrade")]])


@pytest.mark.parametrize(
    "original",
    [
        "other/lexer#1",
        "https://github.com/other/lexer/issues/1",
        {"number": 1, "repository": {"nameWithOwner": "other/lexer"}},
    ],
)
def test_an_issues_file_may_name_an_original_in_another_repository(bot, original):
    question = {"number": 1, "title": "A question", "created_at": "2026-01-01"}
    _, out, _ = bot(*REPLAY, ours=[question, row(2, "widgets", 2, duplicate_of=original), row(3, "widgets", 3)])
    verdict = json.loads(out.splitlines()[-1])
    assert verdict["duplicates"][0]["number"] == 2
    assert [(it["repository"], it["number"]) for it in verdict["elsewhere"]] == [("other/lexer", 1)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["lib.jsonl"], "give OWNER/REPO=ISSUES"),
        (["gramlib=lib.jsonl"], "give OWNER/REPO=ISSUES"),
        (["acme/gramlib=none.jsonl"], "none.jsonl: no such file"),
        (["acme/gramlib=lib.jsonl", "--upstream", "Acme/Gramlib=lib.jsonl"], "given twice"),
        (["acme/gramlib=undated.jsonl"], "needs `created_at`"),
    ],
)
def test_a_wrong_upstream_option_is_refused_with_its_cause(bot, options, cause):
    files = {"ours": [row(1, "widgets", 5)], "lib": [row(1, None, 1)], "undated": [{"number": 1, "title": "A"}]}
    status, out, error = bot(*REPLAY, "--upstream", *options, **files)
    assert (status, out) == (2, "") and cause in error


def test_the_api_refuses_a_name_that_is_no_repositorys():
    with pytest.raises(InputError, match="OWNER/REPO"):
        Classifier(upstream={"gramlib": []})


ARROW = "deltalake", "apache/arrow", "arrow-histogram-mismatch", "19.0.1"
CPYTHON = "networkx", "python/cpython", "cpython-dataclass-slots-first", "3.14.2"


@pytest.mark.parametrize("is_followed", [True, False], ids=["followed", "tried out"])
@pytest.mark.parametrize(
    ("name", "pair", "advice"),
    [
        ("deltars-histogram-trace", ARROW, "You have 19.0.0: please upgrade pyarrow to 19.0.1"),
        ("deltars-histogram-prose", ARROW, "Which version of pyarrow do you have?"),
        ("networkx-dataclass-slots", CPYTHON, "You have 3.14.1: please upgrade python to 3.14.2"),
    ],
    ids=["compiled with Cython", "in prose", "in the standard library"],
)
def test_a_real_report_is_answered_from_its_upstream(tmp_path, name, pair, advice, is_followed):
    project, repository, original, fixed_in = pair
    folder = Path(__file__).parent / "extract" / "fresh"
    fixed = replace(
        read_report(folder / f"{original}.md"), number=7, created_at=START, **FIXED | {"fixed_in": (fixed_in,)}
    )
    (tmp_path / ".github").mkdir()
    (tmp_path / ".github" / "crashbot.yml").write_text(f"upstream: [{repository * is_followed}]")
    classifier = Classifier(project=project, checkout=tmp_path, upstream={repository: [fixed]})
    verdict = classifier.classify(replace(read_report(folder / f"{name}.md"), created_at=START + timedelta(days=7)))
    assert advice in " ".join(it.claim.text for it in verdict.decision.rulings if it.outcome != "dropped")


def test_the_standard_library_is_its_languages_whoever_called_it():
    def crash(*callers):
        frames = [
            *callers,
            *(f"/usr/lib/python3.14/dataclasses.py:{name}" for name in ("_process_class", "_add_slots")),
        ]
        return "A dataclass fails", traceback("AttributeError: 'slot' object has no attribute '__annotate__'", *frames)

    classifier = Classifier(project="widgets", upstream={"python/cpython": [theirs(crash("a.py:<module>"), **FIXED)]})
    verdict = classifier.classify(Report(*crash("/env/site-packages/widgets/config.py:declare_options")))
    [match] = verdict.same_elsewhere
    assert match.is_cause and "`_add_slots`" in match.issue.evidence[0]
