"""The tables of `signatures/facts/` are loaded unchecked, so they are checked here."""

import re
import subprocess
import sys
from importlib import import_module

from pydantic import TypeAdapter

from bot.extract.facts import bundled_folder, table
from bot.extract.fatal_lines import Rule
from bot.extract.formats import parsers
from bot.extract.model import Format
from bot.extract.versions.mention import Trust
from bot.files import yaml_model
from bot.knowledge.frame_files import FramesFile
from bot.text.packages import package_name


def test_formats():
    for format in table("formats").values():
        assert set(format) <= {"traits", "parsers", "landmarks"}
        TypeAdapter(Format).validate_python(format.get("traits", {}))
        for word, pattern in format.get("landmarks", ()):
            assert word and re.compile(pattern)
    for parser in parsers():
        assert parser.hints and import_module(f"bot.extract.formats.{parser.module}").find


def test_fatal_lines():
    for rule in TypeAdapter(list[Rule]).validate_python(table("fatal-lines")):
        assert all(word == word.lower() for word in rule.words)
        assert "what" in re.compile(rule.pattern).groupindex or not rule.read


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
    assert set(loaded) == {"exceptions", "go", "own"}


def test_each_bundled_frames_file_is_valid_and_names_its_language_on_a_line_of_its_own():
    paths = list((bundled_folder() / "frames").glob("*.yml"))
    for path in paths:
        file = yaml_model.load(path.name, path.read_text(), FramesFile)
        assert f"language: {file.language}" in path.read_text().splitlines()
    assert paths
