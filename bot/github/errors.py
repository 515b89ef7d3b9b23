"""GitHub's failures, sorted by what the caller should do next."""

from datetime import UTC, datetime

from bot.errors import BotError


class GitHubError(BotError):
    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class RateLimited(GitHubError):
    """A rate limit is reached, and nothing was done. It ends at `until`, in seconds since the epoch."""

    def __init__(self, until: float, status: int | None = None) -> None:
        moment = datetime.fromtimestamp(until, UTC)
        super().__init__(f"GitHub's rate limit is reached until {moment:%Y-%m-%d %H:%M:%S} UTC", status)
        self.until = until


class Transient(GitHubError):
    """A server or network fault. A write may have been accepted all the same, so look before repeating it."""


class Gone(GitHubError):
    """The object is deleted, disabled or hidden from this credential. GitHub does not tell these apart."""


class Moved(GitHubError):
    """The issue was transferred to another repository."""


class ReadOnly(GitHubError):
    """The issue is locked, or the repository archived."""


class Denied(GitHubError):
    """The credential is wrong, suspended or short of a permission."""


class Rejected(GitHubError):
    """GitHub refused the request itself. Sending it again will not help."""


class BudgetSpent(GitHubError):
    """The caller's own cap on writes is reached. The request was not sent."""
