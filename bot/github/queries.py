"""What only GraphQL tells, or tells in one call where REST needs many. Queries draw on a quota of their own."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from itertools import islice
from typing import Literal, TypeVar

from bot.github.errors import Gone, Rejected
from bot.github.models import GHOST, IssueEvent, Json, ProfileFiles, Thumbs
from bot.settings import SETTINGS_FILE

T = TypeVar("T")
Ask = Callable[[str, Json], Json]
"""Runs a query with these variables, and gives its data."""

_BATCH = 100
_FOLDER = SETTINGS_FILE.removesuffix(".yml")

_FILES = """
query Files($owner: String!, $name: String!, $file: String!, $folder: String!) {
  repository(owner: $owner, name: $name) {
    file: object(expression: $file) { ...text }
    folder: object(expression: $folder) { ... on Tree { entries { name object { ...text
      ... on Tree { entries { name object { ...text
        ... on Tree { entries { name object { ...text
          ... on Tree { entries { name object { ...text } } } } } } } } } } } } }
  }
}
fragment text on Blob { text isTruncated }
"""

_EVENTS = """
query Events($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) { issue(number: $number) {
    timelineItems(first: 100, after: $after, itemTypes: [LABELED_EVENT, UNLABELED_EVENT, COMMENT_DELETED_EVENT]) {
      pageInfo { hasNextPage endCursor }
      nodes {
        __typename
        ... on LabeledEvent { createdAt actor { ...who } label { name } }
        ... on UnlabeledEvent { createdAt actor { ...who } label { name } }
        ... on CommentDeletedEvent { createdAt actor { ...who } deletedCommentAuthor { ...who } }
      }
    }
  } }
}
fragment who on Actor { __typename login }
"""
_EVENT_KINDS: dict[str, Literal["labeled", "unlabeled", "comment_deleted"]] = {
    "LabeledEvent": "labeled",
    "UnlabeledEvent": "unlabeled",
    "CommentDeletedEvent": "comment_deleted",
}

_MARKS = """
query Marks($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { id %(issues)s } }
fragment mark on Issue {
  %(closed_as)s
  timelineItems(last: 1, itemTypes: [MARKED_AS_DUPLICATE_EVENT, UNMARKED_AS_DUPLICATE_EVENT]) {
    nodes { ... on MarkedAsDuplicateEvent { canonical { ...place } } }
  }
}
fragment place on Issue { number repository { id } }
"""

_COUNT = """
query Count($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { issues { totalCount } } }
"""

_REACTIONS = """
query Reactions($ids: [ID!]!) {
  nodes(ids: $ids) { ... on IssueComment { id reactionGroups { content reactors { totalCount } } } }
}
"""


def profile_files(ask: Ask, full_name: str) -> ProfileFiles:
    found = _repository(ask, _FILES, full_name, file=f"HEAD:{SETTINGS_FILE}", folder=f"HEAD:{_FOLDER}")
    roots = {SETTINGS_FILE: found["file"] or {}, _FOLDER: found["folder"] or {}}
    blobs = {path: blob for root, node in roots.items() for path, blob in _blobs(root, node)}
    files = {path: blob["text"] for path, blob in blobs.items() if blob["text"] is not None and not blob["isTruncated"]}
    return ProfileFiles(files, tuple(path for path in blobs if path not in files))


def issue_events(ask: Ask, full_name: str, number: int) -> list[IssueEvent]:
    events: list[IssueEvent] = []
    after = None
    while True:
        issue = _repository(ask, _EVENTS, full_name, number=number, after=after)["issue"]
        if issue is None:
            raise Gone(f"GitHub has no issue {full_name}#{number}", 404)
        timeline = issue["timelineItems"]
        events += [_event(node) for node in timeline["nodes"] if node]
        if not timeline["pageInfo"]["hasNextPage"]:
            return events
        after = timeline["pageInfo"]["endCursor"]


def duplicate_marks(ask: Ask, full_name: str, numbers: Iterable[int]) -> dict[int, int | None]:
    marks: dict[int, int | None] = {}
    closed_as = "duplicateOf { ...place }"
    for batch in _batches(numbers):
        issues = " ".join(f"i{number:d}: issue(number: {number:d}) {{ ...mark }}" for number in batch)
        try:
            found = _repository(ask, _MARKS % {"issues": issues, "closed_as": closed_as}, full_name)
        except Rejected as error:
            if "duplicateOf" not in str(error):
                raise
            closed_as = ""  # An older Enterprise Server has only the timeline.
            found = _repository(ask, _MARKS % {"issues": issues, "closed_as": closed_as}, full_name)
        marks |= {number: _original(issue, found["id"]) for number in batch if (issue := found[f"i{number}"])}
    return marks


def issue_count(ask: Ask, full_name: str) -> int:
    return int(_repository(ask, _COUNT, full_name)["issues"]["totalCount"])


def reactions(ask: Ask, node_ids: Iterable[str]) -> dict[str, Thumbs]:
    thumbs = {}
    for batch in _batches(node_ids):
        for node in filter(None, ask(_REACTIONS, {"ids": batch})["nodes"]):
            counts = {group["content"]: group["reactors"]["totalCount"] for group in node["reactionGroups"] or ()}
            thumbs[node["id"]] = Thumbs(counts.get("THUMBS_UP", 0), counts.get("THUMBS_DOWN", 0))
    return thumbs


def _repository(ask: Ask, query: str, full_name: str, **variables: object) -> Json:
    owner, _, name = full_name.partition("/")
    found: Json | None = ask(query, {"owner": owner, "name": name, **variables}).get("repository")
    if found is None:
        raise Gone(f"GitHub has no repository {full_name} that this credential can see", 404)
    return found


def _blobs(path: str, node: Json) -> Iterator[tuple[str, Json]]:
    if "text" in node:
        yield path, node
    for entry in node.get("entries") or ():
        yield from _blobs(f"{path}/{entry['name']}", entry["object"] or {})


def _event(node: Json) -> IssueEvent:
    subject = node["label"]["name"] if "label" in node else _login(node["deletedCommentAuthor"])
    at = datetime.fromisoformat(node["createdAt"])
    return IssueEvent(_EVENT_KINDS[node["__typename"]], _login(node["actor"]), subject, at)


def _login(actor: Json | None) -> str:
    """Spell a login as REST does: GraphQL leaves out a bot's suffix."""
    if actor is None:
        return GHOST
    login = str(actor["login"])
    return f"{login.removesuffix('[bot]')}[bot]" if actor["__typename"] == "Bot" else login


def _original(issue: Json, repository_id: str) -> int | None:
    latest: Json = next(filter(None, issue["timelineItems"]["nodes"]), {})
    original = issue.get("duplicateOf") or latest.get("canonical")
    return original["number"] if original and original["repository"]["id"] == repository_id else None


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, _BATCH)):
        yield batch
