"""What a webhook asks of the bot. Only ids and names are kept: whoever acts on it reads the rest from GitHub."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.errors import InputError
from bot.fixes.tags import may_be_release
from bot.settings import SETTINGS_FILE
from bot.text.markers import Marker

Id = Annotated[int, Field(ge=0, lt=2**63, strict=True)]
EventKind = Literal["issue", "files", "release", "installation"]

_ISSUE_ACTIONS = frozenset(
    {"opened", "edited", "closed", "reopened", "transferred", "deleted"}
    | {"labeled", "unlabeled", "unlocked", "milestoned", "demilestoned"}
)
_COMMENT_ACTIONS = frozenset({"created", "edited", "deleted"})
_INSTALLATION_EVENTS = frozenset({"installation", "installation_repositories", "installation_target", "repository"})
_OUR_FILES = SETTINGS_FILE.removesuffix(".yml")
_MAX_LISTED_COMMITS = 2048


class EventFields(BaseModel):
    """The fields that a queued job stores. One may be added, with a default, but never renamed."""

    model_config = ConfigDict(frozen=True)

    kind: str
    installation_id: Id = 0
    """0 in a workflow run."""
    repository_id: Id = 0
    full_name: str = ""
    number: Id = 0
    opened: bool = False
    bot: str | None = None
    """The sender's login, if that is a bot. It may be this one."""
    sender: int = 0
    """The id of the account that caused it, for sharing out the work."""
    command: bool = False
    """It is a comment that may hold a command."""
    added: tuple[Id, ...] = ()
    """The repositories that have just joined the installation."""


class Event(EventFields):
    kind: EventKind
    """What to read again: an issue, a repository's settings or tags, or an installation's list of repositories."""


def parse_event(name: str, payload: Any) -> Event | None:
    """Read a webhook, giving None if it is none of our business. Raises `InputError` if it is malformed."""
    try:
        return _parse(name, payload)
    except (KeyError, TypeError, AttributeError, ValidationError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else "a field has the wrong type"
        raise InputError(f"not a valid `{name}` event: {cause}") from None


def _parse(name: str, payload: Any) -> Event | None:
    if name not in ("issues", "issue_comment", "push", "release", *_INSTALLATION_EVENTS):
        return None
    installation_id = (payload.get("installation") or {}).get("id", 0)
    if name in _INSTALLATION_EVENTS:
        added = [each["id"] for each in payload.get("repositories_added") or ()]
        if name == "repository" and payload.get("action") == "transferred":
            added.append(payload["repository"]["id"])
        event = Event(kind="installation", installation_id=installation_id, added=tuple(added))
        return event if installation_id else None
    is_release = name == "release" or (name == "push" and _is_version_tag(payload["ref"]))
    if not (is_release or (_changes_our_files(payload) if name == "push" else _concerns_an_issue(name, payload))):
        return None
    repository = payload["repository"]
    place = {"repository_id": repository["id"], "full_name": repository["full_name"]}
    place["installation_id"] = installation_id
    if is_release or name == "push":
        return Event(kind="release" if is_release else "files", **place)
    # An issue that was transferred here is announced as opened, however old it is.
    opened = name == "issues" and payload["action"] == "opened" and "old_issue" not in (payload.get("changes") or {})
    sender = payload.get("sender") or {}
    bot = sender.get("login") if sender.get("type") == "Bot" else None
    command = name == "issue_comment" and "/crashbot" in (payload["comment"].get("body") or "").lower()
    place |= {"number": payload["issue"]["number"], "sender": sender.get("id", 0)}
    return Event(kind="issue", opened=opened, bot=bot, command=command, **place)


def _concerns_an_issue(name: str, payload: Any) -> bool:
    action, sender = payload.get("action"), payload.get("sender") or {}
    if action not in (_ISSUE_ACTIONS if name == "issues" else _COMMENT_ACTIONS) or "pull_request" in payload["issue"]:
        return False
    if name == "issue_comment" and sender.get("type") == "Bot":
        # What bots say is no part of a report, but one of them may have deleted our comment.
        return action == "deleted" and Marker.find(payload["comment"].get("body") or "") is not None
    return True


def _is_version_tag(ref: str) -> bool:
    return ref.startswith("refs/tags/") and may_be_release(ref.removeprefix("refs/tags/"))


def _changes_our_files(push: Any) -> bool:
    if push["ref"] != f"refs/heads/{push['repository']['default_branch']}":
        return False
    commits = push.get("commits") or []
    # A forced push can take a change back without a commit that shows it.
    if push.get("forced") or not 0 < len(commits) < _MAX_LISTED_COMMITS:
        return True
    paths = (path for commit in commits for key in ("added", "modified", "removed") for path in commit.get(key) or ())
    return any(path.startswith(_OUR_FILES) for path in paths)
