"""Propose the comment that settled a match, and tell whether a match is news to a reporter who links to it."""

import re
from collections.abc import Iterator

from bot.claims.calibration import estimate
from bot.claims.case import Case
from bot.claims.decide import floor_of
from bot.claims.kinds import kinds
from bot.decision import Claim
from bot.fixes.threads import installed_packages
from bot.report import Report
from bot.text.references import ISSUE
from bot.verdict import Answer, Duplicate

_MOST_THUMBS = 3
_OLD = 365
"""In days. A reporter who comes so much later probably has the fix that a comment tells of."""


def answers(case: Case, match: Duplicate, key: str) -> list[Claim]:
    """Propose a match's likeliest comment, and an open pull request for it. `key` is that of the match's claim."""
    claims = sorted(_claims(case, match, key), key=_chance)
    return list({claim.subject.kind == "pull_request": claim for claim in claims}.values())


def is_no_news(case: Case, match: Duplicate) -> bool:
    """Tell whether the report links to the issue, and the bot has no fix or answer that its reporter has not seen."""
    report, names = case.report, {"", *map(str.lower, case.settings.project.names)}
    if str(match.number) not in report.title + report.body:
        return False
    in_prose = {found[0] for found in re.finditer(ISSUE, f"{report.title} {case.findings.extraction.prose}")}
    linked = {
        int(found["number"])
        for found in re.finditer(ISSUE, f"{report.title} {report.body}")
        if (found["linked"] or found[0] in in_prose)  # Outside prose, `#1` is a frame's number.
        and (found["linked"] or found["named"] or "").partition("/")[2].lower() in names
    }
    if match.number not in linked or match.resolution.answer not in (None, "long-ago") or match.is_marked:
        return False
    floor = floor_of("answer", case.settings.say.floor)
    sure = (claim.subject for claim in answers(case, match, "") if _chance(claim) >= floor)
    return not any(it.issue.number not in linked or it.kind == "named" or _days(it, report) < 0 for it in sure)


def _claims(case: Case, match: Duplicate, key: str) -> Iterator[Claim]:
    """Propose each answer, but not the reporter's own, or a stranger's that installs a package new to the report."""
    report, found = case.report, match.resolution.answers
    text = " ".join([case.findings.extraction.text, *case.settings.project.names] if found else ())
    known = set(re.findall(r"[\w-]+", text.lower().replace("_", "-")))
    for answer in found:
        comment = answer.comment
        is_sure = answer.kind == "named" or answer.features.get("contributor")
        is_own = comment.author is not None and comment.author == report.author
        if is_sure or (not is_own and (comment.by_maintainer or installed_packages(comment) <= known)):
            yield Claim(
                f"answer:{key.partition(':')[2]}/{answer.id}",
                "answer",
                answer,
                features=_features(answer, report),
                depends_on=(key,),
                authority="a maintainer named it, or a contributor opened it" if is_sure else None,
                title=answer.issue.title,
            )


def _features(answer: Answer, report: Report) -> dict[str, float]:
    age = min(max(_days(answer, report) / _OLD, 0), 1)
    features = {
        **answer.features,
        "maintainer": answer.role == "maintainer",
        "reporter": answer.role == "reporter",
        "stranger": answer.role == "other" and answer.comment.author is not None,
        "thumbs": min(answer.comment.thumbs_up / _MOST_THUMBS, 1),
        "age": age,
        "old_fix": age * answer.features.get("fixed", 0),
    }
    return {name: float(value) for name, value in features.items() if value}


def _chance(claim: Claim) -> float:
    return 1 if claim.authority else estimate(kinds()["answer"].weights, claim.features)


def _days(answer: Answer, report: Report) -> float:
    """Give the days from an answer to a report, or 0 if either has no date."""
    written, asked = answer.comment.created_at, report.created_at
    return (asked - written).total_seconds() / 86_400 if written and asked else 0
