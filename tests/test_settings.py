import pytest

from bot.errors import InputError
from bot.settings import Settings, parse_settings


def test_a_section_whose_keys_are_commented_out_has_its_defaults():
    assert parse_settings("project:\n  # name: shop\nlabels:\n") == Settings()


def test_a_misspelt_empty_section_is_still_a_mistake():
    with pytest.raises(InputError, match=":1: lables: unknown key"):
        parse_settings("lables:\n")


@pytest.mark.parametrize(
    "text",
    [
        "upstream:\n  - repository: lib/gramlib\n    packages: [gramlib, gram-tools]",
        "upstream:\n  repository: lib/gramlib\n  packages: gramlib, gram-tools",
        "upstream:\n  - lib/gramlib: [gramlib, gram-tools]",
        "upstream:\n  https://github.com/lib/gramlib.git: [gramlib, gram-tools]",
    ],
)
def test_an_upstream_may_be_written_in_several_ways(text):
    [upstream] = parse_settings(text).upstream
    assert (upstream.place.full_name, upstream.packages) == ("lib/gramlib", ("gramlib", "gram-tools"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("upstream:\n  - gramlib", ":2: upstream.0.repository: expected OWNER/REPO"),
        ("upstream: [lib/gramlib, Lib/Gramlib]", "lib/gramlib is listed twice"),
        ("upstream:\n  - repo: lib/gramlib", ":2: upstream.0.repo: unknown key"),
        ("upstream: [lib/..]", "expected OWNER/REPO"),
        (
            f"upstream: [{', '.join(f'lib/part{nth}' for nth in range(11))}]",
            "upstream: too many entries: the limit is 10",
        ),
    ],
)
def test_a_wrong_upstream_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_settings(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("labels: {crash: [a, b]}", "labels.crash: expected a single text"),
        (f"labels: {{crash: {'x' * 51}}}", "labels.crash: too long: the limit is 50 characters"),
        ("labels: {paths: src}", "labels.paths: expected `key: value` pairs"),
    ],
)
def test_a_mistake_is_told_without_pythons_type_names(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_settings(text)
