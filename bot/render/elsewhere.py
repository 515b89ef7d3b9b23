"""A match in another repository, as the values that templates see. Nothing in them leaves a line in its timeline."""

import re
from typing import Any

from bot.render.links import issue_url, quiet_url
from bot.render.resolution import resolution_values
from bot.render.safe import code, quoting
from bot.text.quote import fixed_words
from bot.verdict import NeighbourMatch

_EVIDENCE = 3
_PLAIN_NAME = re.compile(r"[A-Za-z0-9]+(?:[-_. ][A-Za-z0-9]+)*")
_AUTOLINKED = re.compile(r"(?i)www\.|gh-\d")  # GitHub makes links of these


def elsewhere_values(match: NeighbourMatch) -> dict[str, Any]:
    issue, fix = match.issue, resolution_values(match.issue.resolution)
    label = f"{_name(match.repository.partition('/')[2])} issue {issue.number}"
    url = quiet_url(issue_url(match.url, issue.number))
    return {
        "repository": code(match.repository),
        "link": f"[{label}]({url})" if url else f"{label} ({code(f'{match.repository}#{issue.number}')})",
        "title": code(fixed_words(issue.title), 80),
        "state": issue.state,
        "package": _name(match.package),
        **{name: fix[name] for name in ("answer", "fixed_in", "status", "version", "has_upgraded")},
        "is_fixed": bool(fix["answer"] or fix["fixed_by"]),
        **{name: quiet_url(fix[name]) for name in ("comment_url", "fix_url")},
        "evidence": [quoting(phrase) for phrase in issue.evidence[:_EVIDENCE]],
    }


def _name(name: str) -> str:
    return name if _PLAIN_NAME.fullmatch(name) and not _AUTOLINKED.search(name) else code(name, 100)
