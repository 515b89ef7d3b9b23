"""The signatures and rules that crashbot ships."""

import json
import re
import textwrap
from pathlib import Path

import pytest

from bot.authoring.examples import rule_failures, signature_failures
from bot.knowledge.base import load_knowledge
from bot.knowledge.matching import recognise
from bot.match.index import Index
from bot.report import Report
from bot.text.versions import parse, within
from tests.knowledge.support import found, notes, read, traceback
from tests.support.profiles import profile, triage, triager

KNOWLEDGE = load_knowledge()
CASES = Path(__file__).parent.parent / "cases"
each_signature = pytest.mark.parametrize("signature", KNOWLEDGE.signatures, ids=lambda signature: signature.id)

PASTED = {
    "fenced": lambda text: f"It fails like this:\n\n```\n{text}\n```\n\nAny ideas?",
    "quoted": lambda text: textwrap.indent(text, "> "),
    "ranked": lambda text: textwrap.indent(text, "[rank3]: "),
    "ci": lambda text: textwrap.indent(text, "2025-03-01T10:20:30.1234567Z "),
    "coloured": lambda text: "\r\n".join(f"\x1b[31m{line}\x1b[0m" for line in text.split("\n")),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
}


def likely(body):
    return [id for id, confidence in found(body).items() if confidence == "likely"]


@each_signature
def test_a_signature_passes_its_examples(signature):
    assert signature.examples.match and signature.examples.no_match and signature.sources
    assert list(signature_failures(signature, profile())) == []


@each_signature
def test_what_must_not_match_is_a_crash(signature):
    """Otherwise it would pass whatever the signature said."""
    assert [each.report for each in signature.examples.no_match if not read(each.report).is_crash] == []


@each_signature
def test_no_other_signature_claims_an_example(signature):
    for example in signature.examples.match:
        assert likely(example.report) == [signature.id]


@each_signature
def test_a_match_survives_the_way_it_is_pasted(signature):
    body = signature.examples.match[0].report
    assert [name for name, paste in PASTED.items() if likely(paste(body)) != [signature.id]] == []


@each_signature
def test_a_request_that_is_named_exists(signature):
    assert {answer.request for answer in signature.answers} <= {None, *KNOWLEDGE.recipes.ids}


@pytest.mark.parametrize("rule", KNOWLEDGE.rules, ids=lambda rule: rule.id)
def test_a_rule_passes_its_examples(rule):
    assert rule.examples.match and rule.examples.no_match
    assert set(rule.covered_by) <= {each.id for each in (*KNOWLEDGE.rules, *KNOWLEDGE.signatures)}
    assert list(rule_failures(rule, profile())) == []


def test_the_labelled_cases_get_their_signatures_and_no_others():
    wrong = {}
    labels = {path: json.loads(path.read_text(encoding="utf-8")) for path in CASES.glob("*.json")}
    labelled = {path: label["signatures"] for path, label in labels.items() if "signatures" in label}
    for path, expected in labelled.items():
        title, _, body = path.with_suffix(".md").read_text(encoding="utf-8").partition("\n")
        got = [match.id for match in recognise(read(body, title), KNOWLEDGE)[1] if match.confidence == "likely"]
        if got != expected:
            wrong[path.stem] = got
    assert any(labelled.values()) and wrong == {}


@pytest.mark.parametrize(
    "wrapper",
    [
        "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:",
        "failed (exitcode: -11) local_rank: 0 (pid: 7) of binary: /usr/bin/python3.12",
        "Segmentation fault (core dumped)",
        "RuntimeError: DataLoader worker (pid(s) 7) exited unexpectedly",
        "    from torch._C import *\nImportError: DLL load failed",
        "Fatal Python error: Segmentation fault\nExtension modules: numpy.core._multiarray_umath, torch._C (total: 2)",
    ],
)
def test_a_wrapper_alone_matches_nothing(wrapper):
    assert found(wrapper) == {}


def test_only_one_specific_bug_may_join_two_issues():
    types = {signature.id: signature.type for signature in KNOWLEDGE.signatures}
    assert types["nccl-watchdog-timeout"] == types["dataloader-worker-segfault"] == "symptom"
    assert types["cuda-device-side-assert"] == types["cuda-out-of-memory"] == types["process-sigkill-oom"] == "class"


def test_the_two_tables_of_ngc_containers_agree():
    (bundle,) = KNOWLEDGE.bundles
    rows = next(rule.table.rows for rule in KNOWLEDGE.rules if rule.id == "ngc-torch-replaced")
    for tag, contents in bundle.holds.items():
        (torch,) = (needed for row, needed in rows.items() if within(parse(tag), row))
        assert within(parse(contents["torch"]), torch)


@pytest.mark.parametrize("minor", range(15))
def test_a_matching_set_of_torch_2_gets_no_note(minor):
    audio = "2.0.1" if minor == 0 else f"2.{min(minor, 11)}.0"
    listed = f"Python 3.10.12\ntorch==2.{minor}.0\ntorchaudio=={audio}\nnumpy==1.26.4\ntorchvision==0.{minor + 15}.0"
    listed += "\nAttributeError: partially initialized module 'torchvision' has no attribute 'extension'"
    assert notes(listed) == {}
    assert list(notes(re.sub(r"torchvision==.*", "torchvision==0.14.1", listed))) == ["torch-torchvision"]


FORK = "RuntimeError: Cannot re-initialize CUDA in forked subprocess. You must use the 'spawn' start method"
FULL = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"
GLIBC = "ImportError: /lib64/libc.so.6: version `GLIBC_2.32' not found"


def answer(prose, error, file="train.py"):
    report = Report("It fails", f"{prose}\n{traceback(error, f'{file}:step')}")
    return triage(triager("project: {name: shop}"), report, Index()).signatures[0]


@pytest.mark.parametrize(
    ("prose", "error", "is_said"),
    [
        ("It fails over the GLIBC version.", GLIBC, True),
        ("My glibc is too old for the wheel.", GLIBC, False),
        ("The error recommends using the 'spawn' method.", FORK, True),
        ("It happens with `START_METHOD=spawn` too.", FORK, False),
        ("It happens even with a batch of one.", FULL, False),
    ],
)
def test_advice_is_left_out_for_a_diagnosis_or_a_trial_but_not_for_repeating_the_error(prose, error, is_said):
    assert (not answer(prose, error).named) == is_said


@pytest.mark.parametrize("error", [FORK, FULL])
def test_advice_for_a_script_is_not_given_for_the_projects_code(error):
    assert "this project's code" in answer("", error, "/env/site-packages/shop/worker.py").workaround
    assert "project" not in answer("", error).workaround
