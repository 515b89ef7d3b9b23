"""Put one claim and its reports into the words of `prompts.yml`."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from bot.extract.excerpts import excerpt, shorten
from bot.extract.model import Extraction
from bot.report import Report
from bot.review.client import Messages

# What would close our tags, or start another turn in a model's chat template.
_MARKUP = re.compile(r"<(?=\s*/?\s*(?:data|think|s>|\w+_of_|[|｜]))|\[(?=/?(?:INST|SYSTEM_PROMPT)\])", re.IGNORECASE)

Issue = tuple[Report, Extraction]


@cache
def data(name: str) -> Any:
    """Load one of this package's YAML files."""
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yml").read_bytes())


def prompt(
    key: str, text: str, project: str, issue: Issue, earlier: Issue | None = None, evidence: Sequence[str] = ()
) -> tuple[Messages, str]:
    """Word the question on a claim, such as `known:ID` with its `text`, in under 3,000 tokens.

    Also gives what identifies the question. That leaves out how the earlier issue ended, so its closing asks nothing.
    """
    words = data("prompts")
    question = words["questions"].get(key) or words["questions"][key.partition(":")[0]]
    parts = {"project": shorten(project, 20), "claim": shorten(text, 400), "earlier": "", "ending": ""}
    parts["report"] = _describe(*issue, project, 950 if earlier else 1400, evidence)
    if earlier:
        parts |= {"earlier": _describe(*earlier, project, 850), "ending": _ending(earlier[0])}
        if (filed := issue[0].created_at) and (before := earlier[0].created_at):
            parts["earlier"] += f"\nDays before the new report: {(filed - before).days}"
    parts = {name: _MARKUP.sub("‹", part) for name, part in parts.items()}
    system = f"{words['role']}\n{question['rules']}\n{words['answer']}"
    messages = [{"role": "system", "content": system}, {"role": "user", "content": question["ask"].format(**parts)}]
    return messages, system + question["ask"].format(**parts | {"ending": ""})


def _describe(report: Report, found: Extraction, project: str, tokens: int, evidence: Sequence[str] = ()) -> str:
    text = excerpt(report, found, tokens, evidence)
    read = [each for each in found.readings.values() if not each.origin.startswith("comment")]
    read.sort(key=lambda each: (each.name != project.lower(), each.name not in text.lower(), each.name))
    versions = shorten(", ".join(f"{each.name} {each.version}" for each in read[:6]), 70)
    return text + (versions and f"\nVersions: {versions}") + "\nIts author is a maintainer." * report.by_maintainer


def _ending(report: Report) -> str:
    """Tell how an issue ended: its state and, once it is closed, the last comments before that."""
    if report.state == "open":
        return "It is still open."
    fixed = f", fixed in {shorten(', '.join(report.fixed_in), 30)}" if report.fixed_in else ""
    closed, reason = report.closed_at, (report.state_reason or "").replace("_", " ")
    said = (it for it in report.comments if not (closed and it.created_at and (it.created_at - closed).days >= 1))
    last = [each for each in said if not each.attachment][-3:]
    lines = (f"{'A maintainer' if it.by_maintainer else 'Comment'}: {' '.join(it.body.split())}" for it in last)
    return "\n".join([f"It was closed{reason and f' as {reason}'}{fixed}.", *(shorten(line, 80) for line in lines)])
