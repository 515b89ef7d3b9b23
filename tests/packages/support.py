"""Reports with a missing name, and questions about the package `gadget`."""

from bot.extract import extract
from bot.packages.lookup.ask import look_up
from bot.packages.lookup.limits import Budget
from bot.packages.missing import find_missing
from bot.packages.question import Question
from bot.report import Report
from tests.support.profiles import profile

SITE = "/venv/lib/python3.11/site-packages"
PROFILE = profile("project: {name: widgets}")


def traceback(error, *frames):
    """Give a traceback. A frame is a file, or a file, a line of source and a function; the outermost comes first."""
    lines = ["Traceback (most recent call last):"]
    for frame in frames:
        file, source, function = (*frame, "run")[:3] if isinstance(frame, tuple) else (frame, "work()", "<module>")
        lines += [f'  File "{file}", line 7, in {function}', f"    {source}"]
    return "\n".join([*lines, error])


def missing(body, title="It fails"):
    project = PROFILE.settings.project
    return find_missing(extract(Report(title, body), PROFILE.knowledge.frames, project), project)


def question(version="2.0", kind="name", module="gadget", owner=None, name="spin"):
    return Question(kind=kind, distribution="gadget", version=version, module=module, owner=owner, name=name)


def asked(index, *args, limits=None, **keys):
    """Give what the answer sets, as a dictionary."""
    return look_up(question(*args, **keys), index.url, Budget(**limits or {})).model_dump(exclude_defaults=True)


def publish(index, history):
    """Publish 1.0, 2.0 and so on: `+` has `spin`, `-` lacks it, `?` makes names, and `x` is damaged."""
    sources = {"+": "def spin(): ...", "-": "def turn(): ...", "?": "globals().update(load())"}
    for number, sign in enumerate(history, 1):
        files = b"no zip" * 100 if sign == "x" else {"gadget/__init__.py": sources[sign]}
        index.release("gadget", f"{number}.0", files)
