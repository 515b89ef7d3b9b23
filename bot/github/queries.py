"""GraphQL queries, for what REST lacks or needs many calls for. They have their own quota."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import Literal, TypeVar

from bot.claims.votes import VOTES_FILE
from bot.github.errors import Gone, Rejected, Transient
from bot.github.models import GHOST, MAINTAINERS, Edit, EditHistory, IssueEvent, Json, ProfileFiles, Revision, Thumbs
from bot.settings import DEFAULTS_REPOSITORY, SETTINGS_FILE

T = TypeVar("T")
Ask = Callable[[str, Json], Json]
"""Runs a query with these variables, and gives its data."""

_BATCH = 100
_MAX_FAILED_ITEMS = 3
"""When this many items in a row fail even singly, GitHub is taken to have an outage."""
_FOLDER = SETTINGS_FILE.removesuffix(".yml")
# .github/crashbot.yaml | .github/.Crashbot.yml | .github/crashbot.yml.txt | .github/crashbot/config.yml
_MEANT_AS_SETTINGS = re.compile(r"(?i)\.github/(?:\.?crashbot|crashbot/[^/]+)\.(?:ya?ml(?:\.txt|\.yml)?|json|toml)")

_FILES = """
query Files($owner: String!, $name: String!, $defaults: String!, $file: String!, $folder: String!, $both: Boolean!) {
  repository(owner: $owner, name: $name) { ...files }
  defaults: repository(owner: $owner, name: $defaults) @include(if: $both) { nameWithOwner isPrivate ...files }
}
fragment files on Repository {
  beside: object(expression: "HEAD:.github") { ... on Tree { entries { name } } }
  file: object(expression: $file) { ...text }
  folder: object(expression: $folder) { ... on Tree { entries { name object { ...text
    ... on Tree { entries { name object { ...text
      ... on Tree { entries { name object { ...text
        ... on Tree { entries { name object { ...text } } } } } } } } } } } } }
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
fragment item on Issue {
  %(closed_as)s number author { ...who } authorAssociation
  closes: timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { actor { ...who } } } }
  marks: timelineItems(last: 1, itemTypes: [MARKED_AS_DUPLICATE_EVENT, UNMARKED_AS_DUPLICATE_EVENT]) {
    nodes { ... on MarkedAsDuplicateEvent { actor { ...who } canonical { ...place } } }
  }
}
fragment place on Issue { number repository { id nameWithOwner isPrivate } }
fragment who on Actor { __typename login }
"""

_MOST_EDITS = 20
_EDITS = """
query Edits($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { %(issues)s } }
fragment item on Issue {
  author { ...who }
  userContentEdits(first: %(most)d) { nodes { editedAt deletedAt diff editor { ...who } } }
  timelineItems(last: %(most)d, itemTypes: [RENAMED_TITLE_EVENT, TRANSFERRED_EVENT]) { nodes {
    ... on RenamedTitleEvent { createdAt previousTitle actor { ...who } } ... on TransferredEvent { createdAt }
  } }
}
fragment who on Actor { __typename login }
"""

_EXISTING = """
query Existing($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { %(issues)s } }
fragment item on Issue { number }
"""

_COUNT = """
query Count($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { issues { totalCount } } }
"""

_REACTIONS = """
query Reactions($ids: [ID!]!) {
  nodes(ids: $ids) { ... on IssueComment { id reactionGroups { content reactors { totalCount } }
    reactions(first: 20) { nodes { content user { login } } } } }
}
"""

# The list of edits starts with the latest, and `diff` is the whole text. It is empty until the first edit.
_REVISIONS = """
query Revisions($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { issue(number: $number) {
    body author { ...who } userContentEdits(first: 40) { nodes { editedAt diff editor { ...who } } }
  } }
}
fragment who on Actor { __typename login }
"""


def profile_files(ask: Ask, full_name: str, *, with_defaults: bool = True) -> ProfileFiles:
    """Read the repository's files and, in the same call, those of its owner's public `.github` repository."""
    owner, _, name = full_name.partition("/")
    places = {"defaults": DEFAULTS_REPOSITORY, "file": f"HEAD:{SETTINGS_FILE}", "folder": f"HEAD:{_FOLDER}"}
    data = ask(_FILES, {"owner": owner, "name": name, "both": with_defaults, **places})
    own, shared = _files(repository_in(data, full_name)), data.get("defaults")
    # A repository that was renamed or given away still answers to its old name.
    is_owners = shared and shared["nameWithOwner"].lower() == f"{owner}/{DEFAULTS_REPOSITORY}".lower()
    if not (shared and is_owners) or name.lower() == DEFAULTS_REPOSITORY:
        return own
    return replace(
        own, defaults=ProfileFiles({}, is_hidden=bool(shared["file"])) if shared["isPrivate"] else _files(shared)
    )


def _files(found: Json) -> ProfileFiles:
    roots = {SETTINGS_FILE: found["file"] or {}, _FOLDER: found["folder"] or {}}
    blobs = {path: blob for root, node in roots.items() for path, blob in _blobs(root, node)}
    files = {path: blob["text"] for path, blob in blobs.items() if blob["text"] is not None and not blob["isTruncated"]}
    beside = [f".github/{entry['name']}" for entry in (found["beside"] or {}).get("entries") or ()]
    misplaced = [
        path
        for path in (*beside, *blobs)
        if path not in (SETTINGS_FILE, VOTES_FILE) and _MEANT_AS_SETTINGS.fullmatch(path)
    ]
    # A folder or a submodule in the settings file's place has no text either.
    unreadable = {*blobs, *{SETTINGS_FILE}.intersection(beside)} - files.keys()
    return ProfileFiles(files, tuple(sorted(unreadable)), tuple(misplaced))


def issue_events(ask: Ask, full_name: str, number: int) -> list[IssueEvent]:
    events: list[IssueEvent] = []
    after = None
    while True:
        issue = query_repository(ask, _EVENTS, full_name, number=number, after=after)["issue"]
        if issue is None:
            raise Gone(f"GitHub has no issue {full_name}#{number}", 404)
        timeline = issue["timelineItems"]
        events += [_event(node) for node in timeline["nodes"] if node]
        if not timeline["pageInfo"]["hasNextPage"]:
            return events
        after = timeline["pageInfo"]["endCursor"]


def issue_revisions(ask: Ask, full_name: str, number: int) -> list[Revision]:
    issue = query_repository(ask, _REVISIONS, full_name, number=number)["issue"]
    if issue is None:
        raise Gone(f"GitHub has no issue {full_name}#{number}", 404)
    edits = sorted(filter(None, reversed(issue["userContentEdits"]["nodes"])), key=lambda each: each["editedAt"])
    revisions = [Revision(login_of(each["editor"]), each["diff"]) for each in edits if each["diff"] is not None]
    return revisions or [Revision(login_of(issue["author"]), issue["body"])]


def duplicate_marks(
    ask: Ask, full_name: str, numbers: Iterable[int], can_triage: Callable[[str], bool]
) -> dict[int, int | str | None]:
    closed_as = "duplicateOf { ...place }"

    def read(batch: list[int]) -> Json:
        nonlocal closed_as
        try:
            return query_repository(ask, _MARKS % {"issues": _aliases(batch), "closed_as": closed_as}, full_name)
        except Rejected as error:
            if "duplicateOf" not in str(error) or not closed_as:
                raise
            closed_as = ""  # An older Enterprise Server has only the timeline.
            return read(batch)

    return {
        number: (issue := found[f"i{number}"]) and _original(issue, found["id"], can_triage)
        for batch, found in in_batches(numbers, read)
        for number in batch
    }


def edit_histories(ask: Ask, full_name: str, numbers: Iterable[int]) -> dict[int, EditHistory]:
    def read(batch: list[int]) -> Json:
        return query_repository(ask, _EDITS % {"issues": _aliases(batch), "most": _MOST_EDITS}, full_name)

    issues = ((number, found[f"i{number}"]) for batch, found in in_batches(numbers, read) for number in batch)
    return {number: _history(issue) if issue else EditHistory([], None) for number, issue in issues}


def _history(issue: Json) -> EditHistory:
    author, time = login_of(issue["author"]), datetime.fromisoformat
    events = [(time(it["createdAt"]), it) for it in issue["timelineItems"]["nodes"] if it]
    edits = [Edit("title", events[0][0], None)] if len(events) == _MOST_EDITS else []
    edits += [Edit("title", at, it.get("previousTitle")) for at, it in events if login_of(it.get("actor")) == author]
    # Each `diff` is a whole body. GitHub lists the newest first, down to the one that was first posted.
    bodies = sorted(filter(None, reversed(issue["userContentEdits"]["nodes"])), key=lambda it: it["editedAt"])
    texts = [None, *(None if it["deletedAt"] else it["diff"] for it in bodies)]
    is_whole = len(bodies) < _MOST_EDITS
    edits += [
        Edit("body", time(it["editedAt"]), before)
        for it, before in list(zip(bodies, texts, strict=False))[is_whole:]
        if login_of(it["editor"]) == author or (before is None and not is_whole)
    ]
    return EditHistory(edits, max((at for at, it in events if "previousTitle" not in it), default=None))


def missing_issues(ask: Ask, full_name: str, numbers: Iterable[int]) -> list[int]:
    answers = in_batches(
        numbers, lambda batch: query_repository(ask, _EXISTING % {"issues": _aliases(batch)}, full_name)
    )
    return [number for batch, found in answers for number in batch if not found[f"i{number}"]]


def issue_count(ask: Ask, full_name: str) -> int:
    return int(query_repository(ask, _COUNT, full_name)["issues"]["totalCount"])


def reactions(ask: Ask, node_ids: Iterable[str]) -> dict[str, Thumbs]:
    thumbs = {}
    for _, found in in_batches(node_ids, lambda batch: ask(_REACTIONS, {"ids": batch})):
        for node in filter(None, found["nodes"]):
            counts = {group["content"]: group["reactors"]["totalCount"] for group in node["reactionGroups"] or ()}
            each = (it for it in node["reactions"]["nodes"] if it and it["user"] and it["content"].startswith("THUMBS"))
            given = tuple((it["user"]["login"], it["content"] == "THUMBS_UP") for it in each)
            thumbs[node["id"]] = Thumbs(counts.get("THUMBS_UP", 0), counts.get("THUMBS_DOWN", 0), given)
    return thumbs


def query_repository(ask: Ask, query: str, full_name: str, **variables: object) -> Json:
    owner, _, name = full_name.partition("/")
    return repository_in(ask(query, {"owner": owner, "name": name, **variables}), full_name)


def repository_in(data: Json, full_name: str) -> Json:
    found: Json | None = data.get("repository")
    if found is None:
        raise Gone(f"GitHub has no repository {full_name} that this credential can see", 404)
    return found


def _blobs(path: str, node: Json) -> Iterator[tuple[str, Json]]:
    if "text" in node:
        yield path, node
    for entry in node.get("entries") or ():
        yield from _blobs(f"{path}/{entry['name']}", entry["object"] or {})


def _event(node: Json) -> IssueEvent:
    subject = node["label"]["name"] if "label" in node else login_of(node["deletedCommentAuthor"])
    at = datetime.fromisoformat(node["createdAt"])
    return IssueEvent(_EVENT_KINDS[node["__typename"]], login_of(node["actor"]), subject, at)


def login_of(actor: Json | None) -> str:
    """Spell a login as REST does: GraphQL leaves out a bot's suffix."""
    if actor is None:
        return GHOST
    login = str(actor["login"])
    return f"{login.removesuffix('[bot]')}[bot]" if actor["__typename"] == "Bot" else login


def _original(issue: Json, repository_id: str, can_triage: Callable[[str], bool]) -> int | str | None:
    """Find the original that a maintainer named, by closing the issue as its duplicate or by marking it."""
    close: Json = next(filter(None, issue["closes"]["nodes"]), {})
    mark: Json = next(filter(None, issue["marks"]["nodes"]), {})
    for event, original in ((close, issue.get("duplicateOf")), (mark, mark.get("canonical"))):
        place = original["repository"] if original else {}
        is_here = place.get("id") == repository_id
        if not original or (original["number"] == issue["number"] if is_here else place["isPrivate"]):
            continue
        # Closing an issue takes triage rights, unless it is one's own. A bot may be guessing, or obeying the reporter.
        actor = login_of(event.get("actor"))
        is_reporter = actor == login_of(issue["author"]) and issue["authorAssociation"] not in MAINTAINERS
        if event and not actor.endswith("[bot]") and (not is_reporter or can_triage(actor)):
            return int(original["number"]) if is_here else f"{place['nameWithOwner']}#{original['number']}"
    return None


def _aliases(numbers: list[int]) -> str:
    return " ".join(f"i{number:d}: issue(number: {number:d}) {{ ...item }}" for number in numbers)


def in_batches(items: Iterable[T], read: Callable[[list[T]], Json]) -> Iterator[tuple[list[T], Json]]:
    """Yield each batch with its answer. A batch that fails is halved, and an item that fails alone is skipped."""
    rest, size, failed = list(items), _BATCH, 0
    while batch := rest[:size]:
        try:
            answer = read(batch)
        except Transient:
            if len(batch) > 1:
                size = len(batch) // 2
                continue
            failed += 1
            if failed == _MAX_FAILED_ITEMS:
                raise
        else:
            yield batch, answer
            # If a skipped item caused the failures, go back to the full batch size.
            size, failed = _BATCH if failed else size, 0
        del rest[: len(batch)]
