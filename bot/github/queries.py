"""GraphQL queries, for what REST lacks or needs many calls for. They have their own quota.

The queries are in `graphql/`, and every one about a repository takes its `$owner` and `$name`.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import Literal, TypeVar

from bot.claims.votes import VOTES_FILE
from bot.github.errors import Gone, Rejected, Transient
from bot.github.models import GHOST, MAINTAINERS, Edit, EditHistory, IssueEvent, Json, ProfileFiles, Revision, Thumbs
from bot.github.transport import Budget, Transport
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


_EVENT_KINDS: dict[str, Literal["labeled", "unlabeled", "comment_deleted"]] = {
    "LabeledEvent": "labeled",
    "UnlabeledEvent": "unlabeled",
    "CommentDeletedEvent": "comment_deleted",
}
_MOST_EDITS = 20


class Queries:
    """The GraphQL half of `Repo`. A method about many issues makes a call for each hundred."""

    def __init__(self, transport: Transport, full_name: str, budget: Budget) -> None:
        self._transport, self.budget = transport, budget
        self.full_name = full_name
        """OWNER/REPO. It changes when the repository turns out to have been renamed."""
        self._ask: Ask = partial(transport.graphql, budget=budget)
        self._ask_many: Ask = partial(transport.graphql, budget=budget, partial=True)

    def issue_events(self, number: int) -> list[IssueEvent]:
        """List who added or removed which label and who deleted whose comment, oldest first."""
        events: list[IssueEvent] = []
        after = None
        while True:
            timeline = self._query_issue("events", number, after=after)["timelineItems"]
            events += [_event(node) for node in timeline["nodes"] if node]
            if not timeline["pageInfo"]["hasNextPage"]:
                return events
            after = timeline["pageInfo"]["endCursor"]

    def issue_revisions(self, number: int) -> list[Revision]:
        """List the latest forty versions of an issue's body, oldest first."""
        issue = self._query_issue("revisions", number)
        revisions = [Revision(login_of(it["editor"]), it["diff"]) for it in _bodies(issue) if it["diff"] is not None]
        return revisions or [Revision(login_of(issue["author"]), issue["body"])]

    def edit_histories(self, numbers: Iterable[int]) -> dict[int, EditHistory]:
        """Read the issues' edits. An issue on which GitHub fails is left out."""
        found = each_issue(self._ask_many, document("edits"), self.full_name, numbers, most=_MOST_EDITS)
        return {number: _history(issue) if issue else EditHistory([], None) for number, issue, _ in found}

    def missing_issues(self, numbers: Iterable[int]) -> list[int]:
        """List those of the issues that GitHub does not show."""
        found = each_issue(self._ask_many, document("existing"), self.full_name, numbers)
        return [number for number, issue, _ in found if not issue]

    def issue_count(self) -> int:
        """Count the issues, open and closed, without pull requests."""
        return int(query_repository(self._ask, document("count"), self.full_name)["issues"]["totalCount"])

    def reactions(self, node_ids: Iterable[str]) -> dict[str, Thumbs]:
        """Count the thumbs on comments. A deleted comment is left out."""
        answers = _in_batches(node_ids, lambda batch: self._ask_many(document("reactions"), {"ids": batch}))
        return {node["id"]: _thumbs(node) for _, found in answers for node in found["nodes"] if node}

    def _marks(self, numbers: Collection[int], can_triage: Callable[[str], bool]) -> dict[int, int | str | None]:
        def read(query: str) -> dict[int, int | str | None]:
            found = each_issue(self._ask_many, query, self.full_name, numbers)
            return {number: _original(it, here["id"], can_triage) if it else None for number, it, here in found}

        try:
            return read(document("marks"))
        except Rejected as error:
            if "duplicateOf" not in str(error):
                raise
        # An older Enterprise Server has only the timeline.
        return read(document("marks").replace("duplicateOf { ...place }", ""))

    def _query_files(self, *, with_defaults: bool) -> ProfileFiles:
        """Read the repository's files and, in the same call, those of its owner's public `.github` repository."""
        owner, _, name = self.full_name.partition("/")
        places = {"defaults": DEFAULTS_REPOSITORY, "file": f"HEAD:{SETTINGS_FILE}", "folder": f"HEAD:{_FOLDER}"}
        data = self._ask(document("files"), {"owner": owner, "name": name, "both": with_defaults, **places})
        own, shared = _files(repository_in(data, self.full_name)), data.get("defaults")
        # A repository that was renamed or given away still answers to its old name.
        is_owners = shared and shared["nameWithOwner"].lower() == f"{owner}/{DEFAULTS_REPOSITORY}".lower()
        if not (shared and is_owners) or name.lower() == DEFAULTS_REPOSITORY:
            return own
        defaults = ProfileFiles({}, is_hidden=bool(shared["file"])) if shared["isPrivate"] else _files(shared)
        return replace(own, defaults=defaults)

    def _query_issue(self, name: str, number: int, **variables: object) -> Json:
        issue: Json = query_repository(self._ask, document(name), self.full_name, number=number, **variables)["issue"]
        if not issue:
            raise Gone(f"GitHub has no issue {self.full_name}#{number}", 404)
        return issue


@cache
def document(name: str) -> str:
    """Give a query of `graphql/`, without its comments."""
    return re.sub(r"#.*\n", "", (Path(__file__).with_name("graphql") / f"{name}.graphql").read_text(encoding="utf-8"))


def query_repository(ask: Ask, query: str, full_name: str, **variables: object) -> Json:
    owner, _, name = full_name.partition("/")
    return repository_in(ask(query, {"owner": owner, "name": name, **variables}), full_name)


def repository_in(data: Json, full_name: str) -> Json:
    found: Json | None = data.get("repository")
    if found is None:
        raise Gone(f"GitHub has no repository {full_name} that this credential can see", 404)
    return found


def each_issue(
    ask: Ask, query: str, full_name: str, numbers: Iterable[int], **variables: object
) -> Iterator[tuple[int, Json | None, Json]]:
    """Run a query with its issue 0 repeated for each number. Yields each number with its issue and the repository."""

    def read(batch: list[int]) -> Json:
        issues = " ".join(f"i{number:d}: issue(number: {number:d}) {{ ...item }}" for number in batch)
        return query_repository(ask, query.replace("issue(number: 0) { ...item }", issues), full_name, **variables)

    return ((number, found[f"i{number}"], found) for batch, found in _in_batches(numbers, read) for number in batch)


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


def _history(issue: Json) -> EditHistory:
    author, time = login_of(issue["author"]), datetime.fromisoformat
    events = [(time(it["createdAt"]), it) for it in issue["timelineItems"]["nodes"] if it]
    edits = [Edit("title", events[0][0], None)] if len(events) == _MOST_EDITS else []
    edits += [Edit("title", at, it.get("previousTitle")) for at, it in events if login_of(it.get("actor")) == author]
    bodies = _bodies(issue)
    texts = [None, *(None if it["deletedAt"] else it["diff"] for it in bodies)]
    is_whole = len(bodies) < _MOST_EDITS
    edits += [
        Edit("body", time(it["editedAt"]), before)
        for it, before in list(zip(bodies, texts, strict=False))[is_whole:]
        if login_of(it["editor"]) == author or (before is None and not is_whole)
    ]
    return EditHistory(edits, max((at for at, it in events if "previousTitle" not in it), default=None))


def _bodies(issue: Json) -> list[Json]:
    """List the versions of an issue's body, oldest first. GitHub has each whole in `diff`, and the newest first."""
    return sorted(filter(None, reversed(issue["userContentEdits"]["nodes"])), key=lambda it: it["editedAt"])


def _thumbs(comment: Json) -> Thumbs:
    counts = {group["content"]: group["reactors"]["totalCount"] for group in comment["reactionGroups"] or ()}
    thumbs = (it for it in comment["reactions"]["nodes"] if it and it["user"] and it["content"].startswith("THUMBS"))
    given = tuple((it["user"]["login"], it["content"] == "THUMBS_UP") for it in thumbs)
    return Thumbs(counts.get("THUMBS_UP", 0), counts.get("THUMBS_DOWN", 0), given)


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


def _in_batches(items: Iterable[T], read: Callable[[list[T]], Json]) -> Iterator[tuple[list[T], Json]]:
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
