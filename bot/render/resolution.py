"""What became of an earlier issue, as the values that templates see."""

import re
from typing import Any

from bot.extract.facts import table
from bot.render.links import quiet_url
from bot.render.safe import code, quoting
from bot.verdict import Answer, Resolution

_COMMENT = re.compile(r"https?://[\w.:-]+/[\w.-]+/[\w.-]+/(?:issues/\d+#issuecomment-|pull/)\d+", re.ASCII)


def resolution_values(fix: Resolution) -> dict[str, Any]:
    commit = fix.commit[:10] if fix.commit and re.fullmatch(r"[0-9a-f]{7,64}", fix.commit) else ""
    return {
        "answer": fix.answer or "",
        "fixed_in": quoting(fix.fixed_in or "", 60),
        # Templates may take a status to mean that `fixed_in` names a release.
        "status": fix.status if fix.fixed_in else "",
        "version": quoting(fix.version or "", 60),
        "fixed_by": f"#{fix.pull_request}" if fix.pull_request else commit,
        "comment_url": _address(fix.comment_url),
        "fix_url": _address(fix.fix_url),
        "has_upgraded": fix.has_upgraded,
        "ongoing": fix.ongoing or "",
    }


def answer_values(answer: Answer, *, is_here: bool) -> dict[str, Any]:
    """Give an answer's values. Its author's name is code, so that it notifies nobody."""
    comment, url = answer.comment, _address(answer.comment.url)
    return {
        "kind": answer.kind,
        "what": table("answers")["kinds"][answer.kind],
        "role": answer.role,
        "author": code(comment.author or "", 40),
        "number": answer.issue.number if is_here else "",
        "url": url if is_here else quiet_url(url),
        "quotation": code(answer.quotation),
    }


def _address(url: str | None) -> str:
    return url if url and _COMMENT.fullmatch(url) else ""
