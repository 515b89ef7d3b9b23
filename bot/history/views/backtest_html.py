"""The back-test as one HTML page: what the bot would have said, and how that compares with the maintainers' marks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from markdown_it import MarkdownIt

from bot.claims.kinds import kinds
from bot.decision import Ruling
from bot.history.backtest import Backtest, ReplayedIssue
from bot.history.views import charts
from bot.history.views.html import render_page
from bot.render.links import issue_url
from bot.render.safe import plain, printable, redact

_GROUPS = 12
_STEPS = 100
_CLAIM_FIELDS = ("key", "kind", "outcome", "chance", "estimate", "depends_on")
_FEWEST_MARKS = 20
"""With fewer duplicate marks than this, a curve or a percentage would be noise."""
_FEWEST_MATCHES = 5
"""Precision over fewer matches than this is noise, and is not drawn."""

# The only HTML that a comment's preview keeps. Any other, from a repository's templates, shows as text.
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable("image")
_FOLD = re.compile(r"<p>&lt;details&gt;&lt;summary&gt;(.*?)&lt;/summary&gt;</p>")


@dataclass(frozen=True, slots=True)
class Cut:
    """The best matches at or above a score."""

    threshold: float
    matches: int
    right: int


def backtest_html(backtest: Backtest) -> str:
    outcomes = backtest.outcomes
    crashes = [outcome for outcome in outcomes if outcome.verdict.is_crash]
    replies = [outcome for outcome in crashes if outcome.verdict.reply]
    totals = backtest.totals
    marked = totals["marked"]
    dates = _dates(outcomes)
    span = charts.calendar(dates)
    activity = {"with a comment": _dates(replies), "in silence": _dates([it for it in crashes if not it.verdict.reply])}
    cuts = by_threshold(crashes) if marked >= _FEWEST_MARKS else []
    curves = {
        "precision": _precision(cuts),
        "recall": [(cut.threshold, cut.right / marked) for cut in cuts],
        # Where few repeats are marked, precision is far too low. This one leaves the unmarked reports out.
        "precision on marked reports": _precision(by_threshold([it for it in crashes if it.original is not None])),
    }
    return render_page(
        "backtest.html",
        script="backtest.js",
        backtest=backtest,
        period=(min(dates), max(dates)) if dates else None,
        totals=totals,
        span=span,
        activity=charts.bar_plot(span, activity) if span and crashes else None,
        curves=charts.share_plot(curves) if cuts else None,
        cuts=cuts[:: _STEPS // 10],
        groups=sorted(backtest.groups, key=lambda group: -len(group.issues))[:_GROUPS],
        data={
            "issues": (issue_url(backtest.url, 0) or "").removesuffix("0"),
            "floor": backtest.floor,
            "cheaper": {name: kind.cheaper for name, kind in kinds().items()},
            "rows": [_row(outcome, bool(marked)) for outcome in reversed(outcomes)],
        },
    )


def by_threshold(outcomes: Sequence[ReplayedIssue]) -> list[Cut]:
    scored = [(best.score, outcome.right) for outcome in outcomes for best in outcome.verdict.duplicates[:1]]
    cuts = []
    for step in range(_STEPS + 1):
        kept = [right for score, right in scored if score >= step / _STEPS]
        cuts.append(Cut(step / _STEPS, len(kept), sum(kept)))
    return cuts


def _precision(cuts: Sequence[Cut]) -> list[tuple[float, float]]:
    return [(cut.threshold, cut.right / cut.matches) for cut in cuts if cut.matches >= _FEWEST_MATCHES]


def _dates(outcomes: Sequence[ReplayedIssue]) -> list[datetime]:
    return [outcome.issue.created_at for outcome in outcomes if outcome.issue.created_at]


def _row(outcome: ReplayedIssue, labelled: bool) -> dict[str, Any]:
    """Give an issue's data for the page's script. Empty fields are left out, to keep the page small."""
    issue, verdict, best = outcome.issue, outcome.verdict, next(iter(outcome.verdict.duplicates), None)
    row = {
        "title": plain(issue.title),
        "date": issue.created_at and issue.created_at.date().isoformat(),
        "kind": plain(verdict.kind or "", 60),
        "tags": [tag for tag in outcome.tags if labelled or tag != "unmarked"],
        "known": [plain(claim.subject.id) for claim in verdict.decision.said("known")],
        "original": outcome.original,
        "best": best and [best.number, plain(best.title), best.confidence, round(float(best.score), 2)],
        "same": verdict.decision.same,
        "text": outcome.excerpt and [redact(printable(each)) for each in outcome.excerpt],
        "claims": [_claim(each) for each in verdict.decision.rulings if each.outcome != "dropped" or each.claim.remark],
        "state": issue.state,
        "reply": verdict.reply and _preview(verdict.reply),
    }
    return {"number": issue.number} | {key: value for key, value in row.items() if value}


def _claim(ruling: Ruling) -> dict[str, Any]:
    found = {name: value for name, value in ruling.as_json().items() if name in _CLAIM_FIELDS}
    return found | {"html": _preview(ruling.claim.text), "remark": plain(ruling.claim.remark, 400)}


def _preview(markdown: str) -> str:
    html = _FOLD.sub(r"<details><summary>\1</summary>", _MARKDOWN.render(markdown))
    return html.replace("<p>&lt;/details&gt;</p>", "</details>")
