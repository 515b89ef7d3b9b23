import json
import sys
from unittest import mock

import pytest
import regex

from bot.errors import InputError
from bot.knowledge.base import bundled_folder, load_knowledge, read_folder
from bot.settings import parse_settings
from bot.text import patterns
from tests.support.profiles import profile

SECTIONS = ("compatibility", "frames", "requests")


def titles(*each):
    return json.dumps({"ignore": {"titles": each}})


@pytest.mark.parametrize(
    "pattern",
    [
        "x{99999}",
        f"(?:{'ab' * 100}){{999}}",
        "(?:" * 16 + "a" + ")+" * 16,
        "(?x) (abcdefghij) {9 9 9 9}",
        r"(?fi)[\w\d]{999}",
        f"(?:{'ab' * 100}[[:alpha:])(]){{999}}",
    ],
    ids=["count", "long group", "nested", "verbose", "folded", "brackets in a set"],
)
def test_a_pattern_that_would_unroll_into_megabytes_is_refused(pattern):
    with pytest.raises(InputError, match=r"crashbot.yml:1: ignore.titles.0: its counted repeats are too large"):
        parse_settings(titles(pattern))


def test_ordinary_counts_are_accepted():
    uuid = "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"
    assert len(parse_settings(titles(*(f"{uuid} (a|b)+ .{{0,5000}} {n}" for n in range(300)))).ignore.titles) == 300


def test_patterns_that_are_too_large_together_are_refused():
    with pytest.raises(InputError, match="too many or too large together"):
        parse_settings(titles(*(f"x{{{9000 + n}}}" for n in range(120))))


def test_the_limit_holds_across_a_repositorys_files():
    files = {f"s{n}.yml": f"title: t\nmatch: {{message: {{regex: 'y{{{9000 + n}}}'}}}}" for n in range(120)}
    with pytest.raises(InputError, match="too many or too large together"):
        profile(files=files)


def test_the_compiled_patterns_of_all_repositories_share_a_bounded_cache(monkeypatch):
    monkeypatch.setattr(patterns, "_CACHE_BYTES", 2_000_000)
    compiled, compile = [], regex.compile
    monkeypatch.setattr(regex, "compile", lambda *a, **k: compiled.append(compile(*a, **k)) or compiled[-1])
    assert all(patterns.search(f"z{{{2000 + n}}}", "z" * 3000) for n in range(100))
    held_elsewhere = [each for each in compiled if sys.getrefcount(each) > 3]
    assert 0 < sum(map(sys.getsizeof, held_elsewhere)) < 5_000_000


def test_slow_patterns_share_one_time_limit(monkeypatch, caplog):
    monkeypatch.setattr(patterns, "TIMEOUT_SECONDS", 0.02)
    monkeypatch.setattr(patterns, "BUDGET_SECONDS", 0.05)
    with patterns.budget():
        assert not any(patterns.search(f"(a|aa)+b{n}$", "a" * 60 + f"cb{n}") for n in range(200))
    assert caplog.text.count("the pattern '") < 20
    assert caplog.text.count("the patterns together ran out of time") == 1
    assert patterns.search("a", "a")


def test_the_bundled_files_pass_the_checks_that_a_start_skips():
    files = {
        name: text
        for name, text in read_folder(bundled_folder()).items()
        if name.split("/")[0] in SECTIONS or "/" not in name
    }
    assert len(load_knowledge(files).own) > 30


def test_a_search_that_was_cut_off_by_other_threads_time_is_tried_again(monkeypatch):
    busy = mock.Mock(search=mock.Mock(side_effect=[TimeoutError, "found"]))
    monkeypatch.setattr(patterns, "_compiled", lambda pattern: busy)
    assert patterns.search("a", "a") == "found"
