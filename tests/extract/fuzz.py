"""Coverage-guided fuzzing of extraction. It needs `pip install atheris`, and is not part of the test run.

mkdir -p .cache/corpus
python -m tests.extract.fuzz .cache/corpus tests/extract/{samples,recorded,wild} tests/cases -max_total_time=300 -timeout=2
"""

import sys
from importlib import import_module
from pkgutil import iter_modules

import atheris

with atheris.instrument_imports(include=["bot.extract"]):
    from bot.extract import extract, formats

    for module in iter_modules(formats.__path__):
        import_module(f"bot.extract.formats.{module.name}")

from bot.knowledge.base import load_knowledge
from bot.report import Report
from bot.settings import ProjectSettings

RULES, PROJECT = load_knowledge().frames, ProjectSettings(name="app")


def one_input(data):
    title, _, body = data.decode(errors="replace").partition("\n")
    found = extract(Report(title, body), RULES, PROJECT)
    assert not found.warnings, found.warnings


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
