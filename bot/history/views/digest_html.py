"""The digest as one self-contained page, with what to fix first at the top."""

from typing import Any

from bot.history import ranking
from bot.history.model import Digest
from bot.history.views import charts
from bot.history.views.html import render_page


def digest_html(*digests: Digest) -> str:
    """Render the digests of one or more repositories as one page."""
    return render_page("digest.html", parts=[_part(digest) for digest in digests], ranking=ranking)


def _part(digest: Digest) -> dict[str, Any]:
    ranked = ranking.rank(digest)
    grouped = [issue.created_at for group in digest.groups for issue in group.issues if issue.created_at]
    span = charts.calendar([*digest.crash_dates, *grouped, digest.as_of])
    urgent = [issue.created_at for it in ranked.fix_first[:10] for issue in it.group.issues if issue.created_at]
    return {
        "digest": digest,
        "ranked": ranked,
        "span": span,
        "urgent_span": charts.calendar([*urgent, digest.as_of]),
        "activity": charts.bar_plot(span, {"crash reports": digest.crash_dates})
        if span and digest.crash_dates
        else None,
    }
