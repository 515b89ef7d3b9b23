"""What became of an earlier issue, as the values that templates see."""

import re
from typing import Any

from bot.render.safe import quoting
from bot.verdict import Resolution

_COMMENT = re.compile(r"https?://[\w.:-]+/[\w.-]+/[\w.-]+/issues/\d+#issuecomment-\d+", re.ASCII)


def resolution_values(fix: Resolution) -> dict[str, Any]:
    commit = fix.commit[:10] if fix.commit and re.fullmatch(r"[0-9a-f]{7,64}", fix.commit) else ""
    return {
        "answer": fix.answer or "",
        "fixed_in": quoting(fix.fixed_in or "", 60),
        # Templates may take a status to mean that `fixed_in` names a release.
        "status": fix.status if fix.fixed_in else "",
        "version": quoting(fix.version or "", 60),
        "fixed_by": f"#{fix.pull_request}" if fix.pull_request else commit,
        "comment_url": fix.comment_url if fix.comment_url and _COMMENT.fullmatch(fix.comment_url) else "",
        "ongoing": fix.ongoing or "",
    }
