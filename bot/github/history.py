"""A repository's tags and commits, and what closed its issues. All of it draws on the GraphQL quota."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.fixes.commits import Commit, read_commit
from bot.fixes.tags import Tag
from bot.github.errors import Denied
from bot.github.models import Json
from bot.github.queries import Ask, in_batches, login_of, query_repository, repository_in

_MOST_TAG_PAGES = 100

# The probe has a field of its own, since a refusal of it makes that whole field null.
_REFS = """
query Refs($owner: String!, $name: String!, $after: String) {
  repository(owner: $owner, name: $name) {
    defaultBranchRef { name target { oid } }
    refs(refPrefix: "refs/tags/", first: 100, after: $after, orderBy: {field: TAG_COMMIT_DATE, direction: DESC}) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes { name target { ...dated
        ... on Tag { tagger { date } target { ...dated ... on Tag { target { ...dated } } } } } }
    }
  }
  probe: repository(owner: $owner, name: $name) { pullRequests { totalCount } }
}
fragment dated on Commit { oid committedDate }
"""

_CLOSINGS = """
query Closings($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { id %s } }
fragment closing on Issue {
  timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent {
    actor { __typename login }
    closer { ... on Commit { oid committedDate repository { id } } ...pull }
  } } }
  closedByPullRequestsReferences(first: 5, includeClosedPrs: true) { nodes { ...pull } }
}
fragment pull on PullRequest { number repository { id } mergeCommit { oid committedDate } }
"""

_COMMIT = "fragment commit on Commit { oid committedDate authoredDate message parents(first: 8) { nodes { oid } } }"
_LOG = """
query Log($owner: String!, $name: String!, $oid: GitObjectID!, $after: String) {
  repository(owner: $owner, name: $name) { object(oid: $oid) { ... on Commit {
    history(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { ...commit } }
  } } }
}
"""
_BESIDE = """
query Beside($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { defaultBranchRef { %s } } }
"""


@dataclass(frozen=True, slots=True)
class Refs:
    branch: str | None
    """The default branch, of which an empty repository has none."""
    head: str | None
    tags: Mapping[str, Tag | None]
    """By name. A tag of something other than a commit is None."""
    sees_pull_requests: bool


@dataclass(frozen=True, slots=True)
class Closer:
    """Who closed an issue, and by which change to its own repository, if by any."""

    login: str | None = None
    commit: str | None = None
    committed_at: datetime | None = None
    pull_request: int | None = None


class History:
    def __init__(self, ask: Ask, full_name: str) -> None:
        self._ask, self._full_name = ask, full_name

    def refs(self, known: Mapping[str, Tag | None]) -> Refs:
        """Read the default branch's tip and the tags, newest first, until the `known` ones account for the rest."""
        tags: dict[str, Tag | None] = {}
        owner, _, name = self._full_name.partition("/")
        after = None
        for _ in range(_MOST_TAG_PAGES):
            data = self._ask(_REFS, {"owner": owner, "name": name, "after": after})
            found = repository_in(data, self._full_name)
            page = found["refs"]
            if page is None:
                raise Denied(f"the tags of {self._full_name} cannot be read: that needs the permission for contents")
            tags |= {node["name"]: _tag(node) for node in page["nodes"] if node}
            if not page["pageInfo"]["hasNextPage"]:
                break
            if len(known.keys() | tags.keys()) == page["totalCount"]:
                tags = {**known, **tags}
                break
            after = page["pageInfo"]["endCursor"]
        branch = found["defaultBranchRef"]
        return Refs(branch and branch["name"], branch and branch["target"]["oid"], tags, bool(data.get("probe")))

    def closers(self, numbers: Sequence[int]) -> dict[int, Closer]:
        """Read what closed each issue, in one call if GitHub allows. An issue on which it fails is left out."""

        def read(batch: list[int]) -> Json:
            issues = " ".join(f"i{number:d}: issue(number: {number:d}) {{ ...closing }}" for number in batch)
            return query_repository(self._ask, _CLOSINGS % issues, self._full_name)

        answers = in_batches(numbers, read)
        return {number: _closer(found[f"i{number}"], found["id"]) for batch, found in answers for number in batch}

    def log(self, oid: str) -> Iterator[list[Commit]]:
        """Yield a commit and its ancestors, newest first, a hundred a call. An unknown commit has none."""
        after = None
        while tip := query_repository(self._ask, _LOG + _COMMIT, self._full_name, oid=oid, after=after)["object"]:
            page = tip["history"]
            yield [self._commit(node) for node in page["nodes"] if node]
            if not page["pageInfo"]["hasNextPage"]:
                return
            after = page["pageInfo"]["endCursor"]

    def beside_default_branch(self, oids: Sequence[str]) -> list[Commit]:
        """Compare commits with the default branch, and give up to a hundred of each that the branch lacks."""
        fields = " ".join(
            f"c{place}: compare(headRef: {json.dumps(oid)}) {{ commits(first: 100) {{ nodes {{ ...commit }} }} }}"
            for place, oid in enumerate(oids)
        )
        found = query_repository(self._ask, _BESIDE % fields + _COMMIT, self._full_name)["defaultBranchRef"] or {}
        return [self._commit(node) for each in found.values() if each for node in each["commits"]["nodes"] if node]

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
    """Without a closer, take the last merged pull request that is linked to the issue. A mere mention is no link."""
    if issue is None:
        return Closer()
    event: Json = next(filter(None, issue["timelineItems"]["nodes"]), {})
    login = login_of(event["actor"]) if event else None
    linked = (issue["closedByPullRequestsReferences"] or {}).get("nodes") or ()
    changes = [event["closer"]] if event.get("closer") else filter(None, linked)
    merged = [
        Closer(login, commit["oid"], datetime.fromisoformat(commit["committedDate"]), change.get("number"))
        for change in changes
        if change["repository"]["id"] == repository_id and (commit := change.get("mergeCommit", change))
    ]
    return max(merged, key=lambda each: each.committed_at or datetime.min, default=Closer(login))
