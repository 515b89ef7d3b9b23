"""A repository's tags and commits, and what closed its issues.

All of it draws on the GraphQL quota, where a hundred connections cost a point. Each query is sized to cost one.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from bot.fixes.commits import Commit, read_commit
from bot.fixes.tags import Tag
from bot.github.errors import Denied, Transient
from bot.github.models import Json
from bot.github.queries import Ask, document, each_issue, login_of, query_repository, repository_in

MOST_TAGS = 50_000
PAGE = 100
_SMALLEST_PAGE = 5


@dataclass(frozen=True, slots=True)
class Refs:
    """A repository's default branch and tags, as far as they have been read."""

    branch: str | None = None
    """The default branch, of which an empty repository has none."""
    head: str | None = None
    tags: Mapping[str, Tag | None] = field(default_factory=dict)
    """By name, in GitHub's order: the newest commit first. A tag of something other than a commit is None."""
    sees_pull_requests: bool = False
    total: int = 0
    """How many tags GitHub has. If there are more `tags`, some of them have been deleted."""
    cursor: str | None = None
    """Where reading goes on, while the `tags` do not add up to the `total`."""
    read: int = 0
    """How many of the `tags` lie before the `cursor`."""
    page_size: int = PAGE

    @property
    def is_cut(self) -> bool:
        return len(self.tags) < self.total


@dataclass(frozen=True, slots=True)
class Closer:
    """Who closed an issue for the last time, and by which change to its own repository, if by any."""

    login: str | None = None
    commit: str | None = None
    committed_at: datetime | None = None
    pull_request: int | None = None
    reopened_at: datetime | None = None


class History:
    def __init__(self, ask: Ask, full_name: str) -> None:
        self._ask, self._full_name = ask, full_name

    def refs(self, known: Refs, calls: int) -> Refs:
        """Read the default branch's tip and the tags from the cursor on, until the `known` ones account for the rest.

        A page that GitHub cuts off is halved. Raises `Transient` if none comes within so many `calls`.
        """
        refs, size = known, known.page_size
        for left in reversed(range(calls)):
            try:
                refs = self._page_of_tags(refs, size)
            except Transient:
                size //= 2
                if left and size >= _SMALLEST_PAGE:
                    continue
                if refs is known:
                    raise
                break
            if not refs.cursor:
                break
        return refs

    def _page_of_tags(self, known: Refs, size: int) -> Refs:
        owner, _, name = self._full_name.partition("/")
        data = self._ask(document("refs"), {"owner": owner, "name": name, "size": size, "after": known.cursor})
        found = repository_in(data, self._full_name)
        page, branch = found["refs"], found["defaultBranchRef"]
        if page is None:
            raise Denied(f"the tags of {self._full_name} cannot be read: that needs the permission for contents")
        listed, total = list(known.tags.items()), page["totalCount"]
        place = known.read if known.cursor else 0
        new = {node["name"]: _tag(node) for node in page["nodes"] if node}
        read, rest = dict(listed[:place]) | new, listed[place:] if page["pageInfo"]["hasNextPage"] else []
        # A known tag that the page has passed without showing it was deleted.
        passed = next((at + 1 for at, (name, _) in enumerate(rest) if name == next(reversed(new), None)), 0)
        tags = read | {name: tag for name, tag in rest[passed:] if name not in read}
        goes_on = page["pageInfo"]["hasNextPage"] and len(tags) != total and total <= MOST_TAGS
        sees_pull_requests = bool(data.get("probe") and data["probe"]["pullRequests"]["totalCount"])
        default, head = (branch["name"], branch["target"]["oid"]) if branch else (None, None)
        cursor = page["pageInfo"]["endCursor"] if goes_on else None
        return Refs(default, head, tags, sees_pull_requests, total, cursor, len(read), size)

    def closers(self, numbers: Sequence[int]) -> dict[int, Closer]:
        """Read what closed each issue, in one call if GitHub allows. An issue on which it fails is left out."""
        found = each_issue(self._ask, document("closings"), self._full_name, numbers)
        return {number: _closer(issue, repository["id"]) for number, issue, repository in found}

    def log(self, oid: str) -> Iterator[list[Commit]]:
        """Yield a commit and its ancestors, newest first, a hundred a call. An unknown commit has none."""
        after = None
        while tip := query_repository(self._ask, document("log"), self._full_name, oid=oid, after=after)["object"]:
            page = tip["history"]
            yield [self._commit(node) for node in page["nodes"] if node]
            if not page["pageInfo"]["hasNextPage"]:
                return
            after = page["pageInfo"]["endCursor"]

    def _commit(self, node: Json) -> Commit:
        parents = tuple(parent["oid"] for parent in node["parents"]["nodes"] if parent)
        at, authored = (int(datetime.fromisoformat(node[key]).timestamp()) for key in ("committedDate", "authoredDate"))
        return read_commit(node["oid"], parents, at, authored, node["message"], self._full_name.lower())


def _tag(node: Json) -> Tag | None:
    target = node["target"] or {}
    made = (target.get("tagger") or {}).get("date")
    while "target" in target:
        target = target["target"]
    return Tag(node["name"], target["oid"], datetime.fromisoformat(made or target["committedDate"])) if target else None


def _closer(issue: Json | None, repository_id: str) -> Closer:
    """Read a closing. Without a closer, take the last linked pull request that was merged since any reopening."""
    if issue is None:
        return Closer()
    event: Json = next(filter(None, issue["timelineItems"]["nodes"]), {})
    login = login_of(event["actor"]) if event else None
    reopenings = (datetime.fromisoformat(each["createdAt"]) for each in issue["reopenings"]["nodes"] if each)
    reopened_at = next(reopenings, None)
    linked = (issue["closedByPullRequestsReferences"] or {}).get("nodes") or ()
    changes = [event["closer"]] if event.get("closer") else filter(None, linked)
    merged = [
        Closer(login, commit["oid"], at, change.get("number"), reopened_at)
        for change in changes
        if change["repository"]["id"] == repository_id and (commit := change.get("mergeCommit", change))
        for at in [datetime.fromisoformat(commit["committedDate"])]
        if event.get("closer") or not reopened_at or at > reopened_at
    ]
    return max(
        merged, key=lambda each: each.committed_at or datetime.min, default=Closer(login, reopened_at=reopened_at)
    )
