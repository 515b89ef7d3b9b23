import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.versions import parse, standing, within


@pytest.mark.parametrize(
    ("version", "wanted", "answer"),
    [
        ("3.12", "3.12", True),
        ("3.12.4", "3.12", True),
        ("3.1", "3.12", False),
        ("3.10", ">=3.9", True),
        ("3", "3.12", None),
        ("3.13.0rc1", "<=3.12", False),
        ("2.3.1+cu121", ">=2.2, <=2.3", True),
        ("2.3.0a0+6ddf5cf", ">=2.2, <2.4", True),
        ("2.4.0", "<2.4.1", True),
        ("2.4", "<2.4.1", None),
        ("2.4", ">=2.4.0", True),
        ("2.4.1a0", "<2.4.1", None),
        ("2.6.0+cu126", "2.6.0+cu126", True),
        ("2.6.0+cu124", "2.6.0+cu126", False),
        ("2.6.0", "2.6.0+cu126", None),
        ("2.8.0.post2", "2.8.0.post2", True),
        ("2.8.0.post1", "2.8.0.post2", False),
        ("550.90.07", ">=525", True),
        ("24.4", "24.04", True),
        ("2.4.1", "!=2.4", False),
        ("0.1", "*", True),
    ],
)
def test_within(version, wanted, answer):
    assert within(parse(version), wanted) is answer


@pytest.mark.parametrize(
    ("version", "fix", "status"),
    [
        ("2.3.0a0+6ddf5cf", "2.4.0", "affected"),
        ("2.4.0a0+f70bd71", "2.4.0", "affected"),
        ("2.4.0.dev20240501", "2.4.0", "affected"),
        ("2.5.0a0", "2.4.0", "past-fix"),
        ("2.4.0+cu121", "2.4.0", "past-fix"),
        ("2.4", "2.4.0", "past-fix"),
        ("2.4", "2.4.1", "unknown"),
        ("2.3", "2.4.1", "affected"),
        ("1.10", "1.9", "past-fix"),
        ("7.5.0.GA", "7.5.0", "past-fix"),
        ("1.2.0-SNAPSHOT", "1.2.0", "affected"),
        ("1.2.0-1", "1.2.0", "past-fix"),
    ],
)
def test_standing(version, fix, status):
    assert standing(parse(version), parse(fix)) == status


@settings(max_examples=200)
@given(st.text(max_size=30) | st.from_regex(r"\A\d{1,3}\.\d{1,3}[\w.~+@<\[-]{0,20}\Z"))
def test_what_is_shown_of_a_version_is_harmless(text):
    release = parse(text)
    assert release is None or set(release.shown) <= set("0123456789.+abcdemoprstuv")


@settings(max_examples=200)
@given(*[st.lists(st.integers(0, 2), min_size=3, max_size=3)] * 2, st.sampled_from(["<", "<=", "==", "!=", ">=", ">"]))
def test_half_a_version_never_contradicts_the_whole(version, bound, operator):
    wanted = operator + ".".join(map(str, bound))
    whole, half = (within(parse(".".join(map(str, version[:size]))), wanted) for size in (3, 2))
    assert whole is not None and half in (None, whole)
