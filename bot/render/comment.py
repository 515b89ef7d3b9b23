"""The comment on an issue. The same verdict always gives the same text."""

import logging
import re
from collections.abc import Collection, Mapping
from functools import cache
from importlib.resources import files

from bot.errors import InputError
from bot.render.context import Values, values
from bot.render.safe import never_marks_duplicate
from bot.render.samples import SAMPLES
from bot.settings import TEMPLATES_FOLDER
from bot.verdict import Verdict

log = logging.getLogger(__name__)

NOTHING_LEFT = "I have nothing more to add on this report."
THANKS = "Thank you, that is what was missing."

_SECTIONS = ("known", "duplicates", "elsewhere", "notes", "requests", "details")
TEMPLATE_NAMES = ("comment.md", *(f"{section}.md" for section in _SECTIONS))


def render_comment(verdict: Verdict, templates: Mapping[str, str] | None = None) -> str | None:
    """Write the comment in Markdown, or give None for silence. `templates` override the bundled ones by name."""
    if not (found := _worth_saying(verdict)):
        return None
    if templates:
        try:
            return _compose(found, templates)
        except InputError as error:
            log.warning("%s; using the bundled templates", error)
    return _compose(found, {})


def would_comment(verdict: Verdict, templates: Mapping[str, str] | None = None) -> bool:
    """Tell whether there is a comment. Only a repository's own templates can make an empty one."""
    return bool(render_comment(verdict, templates) if templates else _worth_saying(verdict))


def last_line(standing: str, asked: Collection[str], verdict: Verdict) -> str:
    """Give the one line to which a `standing` comment shrinks. It thanks a reporter who sent what was `asked` for."""
    answered = asked and verdict.is_crash and not verdict.requests and verdict.says.requests
    return THANKS if answered or standing == THANKS else NOTHING_LEFT


def check_templates(templates: Mapping[str, str]) -> None:
    """Try a repository's templates on sample verdicts. Raises `InputError` with the file and line of a mistake."""
    for name in templates:
        if name not in TEMPLATE_NAMES and not name.lower().startswith((".", "readme")):
            raise InputError(
                f"not a template's name; there are {', '.join(TEMPLATE_NAMES)}", path=f"{TEMPLATES_FOLDER}/{name}"
            )
    for verdict in SAMPLES if templates else ():
        _compose(values(verdict), templates)


def _worth_saying(verdict: Verdict) -> Values | None:
    """Give the templates' variables, if there is enough in them to notify everyone who watches the repository."""
    if not verdict.is_crash or verdict.fault.illustrates:
        return None
    found = values(verdict)
    return found if found["answered"] or found["requests"] or (found["library"] and found["library"]["fatal"]) else None


def _compose(found: Values, templates: Mapping[str, str]) -> str | None:
    sections = {section: _render(f"{section}.md", found, templates) for section in _SECTIONS}
    # As one section, so that a repository's own `comment.md` shows matches elsewhere without naming them.
    sections["duplicates"] = f"{sections['duplicates']}\n\n{sections.pop('elsewhere')}".strip()
    return never_marks_duplicate(_render("comment.md", {**found, "sections": sections}, templates)) or None


def _render(name: str, found: Values, templates: Mapping[str, str]) -> str:
    from bot.render import sandbox  # Jinja takes a tenth of a cold start, and most issues get no comment

    if name in templates:
        text = sandbox.render(f"{TEMPLATES_FOLDER}/{name}", templates[name], found)
    else:
        text = sandbox.render(name, _bundled(name), found)
    return re.sub(r"\n{3,}", "\n\n", text).strip()


@cache
def _bundled(name: str) -> str:
    return files("bot.render").joinpath("templates", name).read_text(encoding="utf-8")
