"""How GitHub's hourly quotas of calls and writes are shared out."""

from typing import Literal

from bot.github.transport import Budget

RESERVE = 500
"""The calls that syncs, polls and nightly runs leave to events."""

UPSTREAM_SHARE = 0.1
"""The part of an installation's calls that all its upstreams together may use."""
USUAL_CALLS = 5000
"""An installation's quota. A larger one does not enlarge the upstreams' share."""
ANONYMOUS_UPSTREAM_CALLS = 30
"""Half of what GitHub gives a caller with no token. The rest is for the checks before replies."""

WriteKind = Literal["first answer", "update", "reaction"]

WRITE_SHARES: dict[WriteKind, dict[str, float]] = {
    "first answer": {"author": 0.06, "repository": 0.5},
    "update": {"issue": 0.03, "author": 0.04, "repository": 0.3, "installation": 0.6},
    "reaction": {"author": 0.02, "repository": 0.04, "installation": 0.1},
}
"""A write is not made once a party has had this part of an installation's writes.

Updates stop before first answers do, which keeps room for new issues. Reactions count towards their author's share,
but for a repository and an installation they are counted apart, so that they never hold up a reply.
"""


def background(*, read_only: bool = False) -> Budget:
    """Make the budget of work that must leave room for events. If it is read-only, a write fails before it is sent."""
    return Budget(max_writes=0 if read_only else None, reserve=RESERVE)
