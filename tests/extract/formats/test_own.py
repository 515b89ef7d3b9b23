"""A repository's own formats."""

import pytest

from bot.authoring.examples import format_failures
from bot.errors import InputError
from bot.extract import extract
from bot.profile import build_profile
from bot.report import Report

FILE = r"""
noise: {functions: [dispatch]}
formats:
  shopscript:
    banner: '^!! (?P<kind>\w+) !! (?P<message>.*)'
    frame: '^~ (?P<function>\w+) \| (?P<file>\S+) \| (?P<line>\d+)'
    order: outermost-first
    examples:
      - report: |
          !! NoPrice !! the cart has none
            ~ dispatch | main.shop | 1
            ~ outer | cart.shop | 9
            ~ inner | cart.shop | 3
        kind: NoPrice
        frames: [inner, outer]
"""


def profile(text=FILE):
    return build_profile({".github/crashbot/signatures/frames/shop.yml": text})


def read(body, text=FILE):
    own = profile(text)
    return extract(Report("A report", body), own.knowledge.frames, own.settings.project)


def failures(text):
    own = profile(text)
    return list(format_failures(own.knowledge.frames.formats[0], own))


def test_it_is_read_like_any_other():
    report = profile().knowledge.frames.formats[0].rule.examples[0].report
    found = read("\n".join(f"> [rank0]: {line}" for line in (report * 2).splitlines()))
    trace = found.primary
    assert (found.is_crash, found.kind, found.message) == (True, "NoPrice", "the cart has none")
    assert (trace.format, trace.count) == ("shopscript", 2)
    assert [(frame.identity, frame.line, frame.noise) for frame in trace.frames] == [
        ("cart.shop:inner", 3, False),
        ("cart.shop:outer", 9, False),
        ("main.shop:dispatch", 1, True),
    ]


def test_frames_without_the_banner_are_none():
    assert not read("~ inner | cart.shop | 3").traces


def test_its_examples_are_run():
    assert failures(FILE) == []
    assert "got dispatch, outer" in failures(FILE.replace("outermost", "innermost"))[0]
    assert "expected the kind Other" in failures(FILE.replace("kind: NoPrice", "kind: Other"))[0]
    assert "`banner` fits no line" in failures(FILE.replace("'^!!", "'^%%"))[0]


@pytest.mark.parametrize(
    ("pattern", "said"), [("(", "not a valid regular"), ("x", "needs a group"), ("(a{999}){999}", "too large")]
)
def test_a_bad_pattern_names_its_line(pattern, said):
    with pytest.raises(InputError, match=rf"shop.yml:4: .*{said}"):
        profile(f"formats:\n  shop:\n    banner: a\n    frame: '{pattern}'")


def test_a_pattern_that_never_ends_is_stopped(caplog):
    slow = "formats: {shop: {banner: '^!!', frame: '^(?P<function>(a|aa)+)$'}}"
    assert not read("!!\n" + ("a" * 80 + "b\n") * 500, slow).traces
    assert "together ran out of time" in caplog.text
