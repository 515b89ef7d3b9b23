"""The comment on an issue, which holds the claims that are said. The same decision always gives the same text."""

import logging
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files

from bot.claims.kinds import kinds
from bot.decision import Claim, Decision, Ruling
from bot.errors import InputError
from bot.render import sandbox
from bot.render.context import Values, values
from bot.render.safe import never_marks_duplicate
from bot.render.samples import SAMPLES
from bot.verdict import Verdict

log = logging.getLogger(__name__)

NOTHING_LEFT = "I have nothing more to add on this report."
THANKS = "Thank you, that is what was missing."

TEMPLATES_FOLDER = ".github/crashbot/templates"


def template_names() -> list[str]:
    return [f"{name}.md" for name in ("comment", *_sections())]


def render_comment(verdict: Verdict, templates: Mapping[str, str] | None = None) -> str | None:
    """Write the comment in Markdown, or give None if nothing is said. `templates` override the bundled ones by name."""
    if not verdict.decision.said():
        return None
    found = values(verdict)
    if templates:
        try:
            return _compose(found, templates)
        except InputError as error:
            log.warning("%s; using the bundled templates", error)
    return _compose(found, {})


def worded(claims: Sequence[Claim], findings: Verdict) -> list[Claim]:
    """Give each claim its text: what its template writes if only it and the claims that it depends on are said."""

    def text(claim: Claim) -> str:
        alone = (Ruling(each, "said", 1, "") for each in claims if each.key in (claim.key, *claim.depends_on))
        found = values(replace(findings, decision=Decision(tuple(alone))))
        own = _render(f"{kinds()[claim.kind].template}.md", found, {})
        # A reply folds a known crash's evidence away, under "What I read".
        folded = [f"\nEvidence: {phrase}" for match in found["known"] for phrase in match["evidence"][:1]]
        return never_marks_duplicate((own or _render("known.md", found, {})) + "".join(folded))

    return [replace(claim, text=text(claim)) for claim in claims]


def last_line(standing: str, asked: Collection[str], verdict: Verdict) -> str:
    """Give the one line to which a `standing` comment shrinks. It thanks a reporter who sent what was `asked` for."""
    answered = asked and verdict.is_crash and not any(request.id in asked for request in verdict.requests)
    return THANKS if answered or standing == THANKS else NOTHING_LEFT


def check_templates(templates: Mapping[str, str]) -> None:
    """Try a repository's templates on sample verdicts. Raises `InputError` with the file and line of a mistake."""
    for name in templates:
        if name not in template_names() and not name.lower().startswith((".", "readme")):
            raise InputError(
                f"not a template's name; there are {', '.join(template_names())}", path=f"{TEMPLATES_FOLDER}/{name}"
            )
    for verdict in SAMPLES if templates else ():
        _compose(values(verdict), templates)


def _sections() -> dict[str, str]:
    """Give the section to which each template's text is added, so that a repository's `comment.md` shows new kinds."""
    return {kind.template: kind.section or kind.template for kind in kinds().values()} | {"details": "details"}


def _compose(found: Values, templates: Mapping[str, str]) -> str | None:
    sections: dict[str, str] = {}
    for template, section in _sections().items():
        sections[section] = f"{sections.get(section, '')}\n\n{_render(f'{template}.md', found, templates)}".strip()
    return never_marks_duplicate(_render("comment.md", {**found, "sections": sections}, templates)) or None


def _render(name: str, found: Values, templates: Mapping[str, str]) -> str:
    if name in templates:
        text = sandbox.render(f"{TEMPLATES_FOLDER}/{name}", templates[name], found)
    else:
        text = sandbox.render(name, _bundled(name), found)
    return re.sub(r"\n{3,}", "\n\n", text).strip()


@cache
def _bundled(name: str) -> str:
    return files("bot.render").joinpath("templates", name).read_text(encoding="utf-8")
