"""The tables of `signatures/facts/` are loaded unchecked, so they are checked here."""

import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest
from pydantic import TypeAdapter

import bot
from bot.extract.facts import bundled_folder, pattern_in, table
from bot.extract.fatal_lines import Rule
from bot.extract.formats import parsers, quirks
from bot.extract.formats.layouts import compiled, layouts_of
from bot.extract.model import Format, Language
from bot.extract.rules import FramesFile
from bot.extract.versions.mention import Trust
from bot.files import yaml_model
from bot.text.packages import package_name


def test_formats():
    for format in table("formats").values():
        assert set(format) <= {"traits", "parsers", "landmarks"}
        TypeAdapter(Format).validate_python(format.get("traits", {}))
        for word, pattern in format.get("landmarks", ()):
            assert word and re.compile(pattern)
    for parser in parsers():
        assert parser.hints and (layouts_of(parser.name) or import_module(f"bot.extract.formats.{parser.name}").find)


@pytest.mark.parametrize("parser", table("layouts")["parsers"])
def test_a_layout_reads_its_sample_lines_and_asks_only_for_names_that_it_has(parser):
    assert parser in {each.name for each in parsers()}
    for layout in layouts_of(parser):
        for frame in layout.frames:
            assert frame.like and all(map(compiled(frame.pattern).match, frame.like))
        groups = {name for frame in layout.frames for name in compiled(frame.pattern).groupindex}
        names = {None}
        for banner in layout.banners:
            assert {banner.beside, banner.without} <= names
            names |= {*banner.means, *compiled(banner.pattern).groupindex}
        for condition in (*layout.when, *layout.unless):
            assert set(condition.banners) <= names and set(condition.giving) <= groups
            assert all(map(compiled, condition.holding))
        assert not layout.quirk or hasattr(quirks, layout.quirk)


def test_fatal_lines():
    for rule in TypeAdapter(list[Rule]).validate_python(table("fatal-lines")):
        assert all(word == word.lower() for word in rule.words)
        assert "what" in re.compile(rule.pattern).groupindex or not rule.read


def test_every_language_has_its_spelling():
    assert set(table("languages")) == set(get_args(Language))
    for row in table("languages").values():
        assert set(row) <= {"rewrite", "standard", "suffixes", "classless", "maker"}


@pytest.mark.parametrize("name", ["phrasing", "unstable-names"])
def test_patterns_in_pieces(name):
    assert all(pattern_in(name, key) for key in table(name))


def test_every_phrase_that_the_code_names_exists():
    code = "".join(file.read_text() for file in Path(bot.__file__).parent.rglob("*.py"))
    assert set() < set(re.findall(r'phrasing\("([a-z-]+)"\)', code)) <= set(table("phrasing"))


def test_versions():
    for row in table("banners"):
        groups = set(re.compile(row["pattern"].replace("VERSION", "(?P<version>1)")).groupindex)
        assert row["word"] and row["trust"] in Trust.__members__
        assert "name" in {*row, *groups} and groups & {"version", "major"}
    packages = table("packages")
    for name in (*packages["aliases"], *packages["aliases"].values(), *packages["known"], *packages["plausible"]):
        assert name == package_name(name)


def test_a_parser_is_imported_only_for_a_text_that_needs_it():
    script = (
        "import sys; from tests.extract.support import read; read('panic: boom\\n/app/main.go:3');"
        "print(*(name.rpartition('.')[2] for name in sys.modules if name.startswith('bot.extract.formats.')))"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert set(loaded) == {"exceptions", "go", "layouts", "own", "quirks"}


def test_each_bundled_frames_file_is_valid_and_names_its_language_on_a_line_of_its_own():
    paths = list((bundled_folder() / "frames").glob("*.yml"))
    for path in paths:
        file = yaml_model.load(path.name, path.read_text(), FramesFile)
        assert f"language: {file.language}" in path.read_text().splitlines()
    assert paths
