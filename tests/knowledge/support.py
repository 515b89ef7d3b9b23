"""Reports go through the real extraction, and signatures through the real loader."""

from textwrap import dedent

from bot.extract import extract
from bot.knowledge.base import load_knowledge
from bot.knowledge.matching import recognise
from bot.knowledge.notes import version_notes
from bot.report import Report
from bot.settings import parse_settings


def read(body, title="", settings="", comments=()):
    report = Report(title, dedent(body), author="reporter", comments=tuple(comments))
    return extract(report, load_knowledge().frames, parse_settings(settings).project)


def matches(body, own=None, **report):
    knowledge = load_knowledge({"own.yml": dedent(own)} if own else None)
    return recognise(read(body, **report), knowledge)[1]


def found(body, own=None, **report):
    return {match.id: match.confidence for match in matches(body, own, **report)}


def notes(body, files=None, settings=""):
    parsed = parse_settings(settings)
    knowledge, extraction = load_knowledge(files, parsed), read(body, settings=settings)
    return {note.id: note.text for note in version_notes(*recognise(extraction, knowledge), knowledge, parsed)}


def traceback(error, *frames):
    """A Python traceback through `file:function` frames, outermost first."""
    places = (frame.rsplit(":", 1) for frame in frames or ["app.py:main"])
    lines = "".join(f'  File "{file}", line 10, in {function}\n    step()\n' for file, function in places)
    return f"Traceback (most recent call last):\n{lines}{error}\n"


def gdb(*functions, signal="SIGSEGV, Segmentation fault"):
    lines = "".join(
        f"#{place}  0x00007ffff7a0{place:04x} in {name} () from /usr/lib/libwidgets.so\n"
        for place, name in enumerate(functions)
    )
    return f"Program received signal {signal}.\n{lines}"
