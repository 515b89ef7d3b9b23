"""The part of GitHub's GraphQL API that the bot uses, run by a real GraphQL engine."""

from functools import cache, lru_cache

from graphql import GraphQLError, build_schema, execute_sync, parse, validate

from tests.fake_github import history, shapes
from tests.fake_github.auth import IP_ALLOW_LIST
from tests.fake_github.messages import Answer, Refusal

# A test checks that each field here is one of GitHub's, with the same type.
SCHEMA = """
scalar DateTime
scalar GitObjectID
type Query { viewer: User!  repository(owner: String!, name: String!): Repository  nodes(ids: [ID!]!): [Node]! }
interface Node { id: ID! }
interface Actor { login: String! }
type User implements Actor { login: String! }
type Bot implements Actor { login: String! }
type Repository { id: ID!  nameWithOwner: String!  isPrivate: Boolean!  issue(number: Int!): Issue  issues: IssueConnection!  object(expression: String, oid: GitObjectID): GitObject }
type IssueConnection { totalCount: Int! }
interface GitObject { oid: GitObjectID! }
type Blob implements GitObject { oid: GitObjectID!  text: String  isTruncated: Boolean! }
type Tree implements GitObject { oid: GitObjectID!  entries: [TreeEntry!] }
type TreeEntry { name: String!  object: GitObject }
type Issue {
  number: Int!
  author: Actor
  authorAssociation: CommentAuthorAssociation!
  repository: Repository!
  duplicateOf: Issue
  body: String!
  userContentEdits(first: Int): UserContentEditConnection
  timelineItems(first: Int, last: Int, after: String, itemTypes: [IssueTimelineItemsItemType!]): IssueTimelineItemsConnection!
}
type UserContentEditConnection { nodes: [UserContentEdit] }
type UserContentEdit { editedAt: DateTime!  deletedAt: DateTime  diff: String  editor: Actor }
type PullRequest { number: Int! }
union IssueOrPullRequest = Issue | PullRequest
enum IssueTimelineItemsItemType {
  CLOSED_EVENT REOPENED_EVENT LABELED_EVENT UNLABELED_EVENT COMMENT_DELETED_EVENT MARKED_AS_DUPLICATE_EVENT UNMARKED_AS_DUPLICATE_EVENT
  RENAMED_TITLE_EVENT TRANSFERRED_EVENT
}
type IssueTimelineItemsConnection { pageInfo: PageInfo!  nodes: [IssueTimelineItems] }
type PageInfo { hasNextPage: Boolean!  endCursor: String }
union IssueTimelineItems = ClosedEvent | ReopenedEvent | LabeledEvent | UnlabeledEvent | CommentDeletedEvent | MarkedAsDuplicateEvent | UnmarkedAsDuplicateEvent | RenamedTitleEvent | TransferredEvent
enum CommentAuthorAssociation { COLLABORATOR NONE }
type ClosedEvent { createdAt: DateTime!  actor: Actor }
type ReopenedEvent { createdAt: DateTime!  actor: Actor }
type RenamedTitleEvent { createdAt: DateTime!  actor: Actor  previousTitle: String! }
type TransferredEvent { createdAt: DateTime! }
type Label { name: String! }
type LabeledEvent { createdAt: DateTime!  actor: Actor  label: Label! }
type UnlabeledEvent { createdAt: DateTime!  actor: Actor  label: Label! }
type CommentDeletedEvent { createdAt: DateTime!  actor: Actor  deletedCommentAuthor: Actor }
type MarkedAsDuplicateEvent { actor: Actor  canonical: IssueOrPullRequest }
type UnmarkedAsDuplicateEvent { canonical: IssueOrPullRequest }
type IssueComment implements Node { id: ID!  reactionGroups: [ReactionGroup!]  reactions(first: Int): ReactionConnection! }
type ReactionConnection { nodes: [Reaction] }
type Reaction { content: ReactionContent!  user: User }
enum ReactionContent { THUMBS_UP THUMBS_DOWN HEART }
type ReactionGroup { content: ReactionContent!  reactors: ReactorConnection! }
type ReactorConnection { totalCount: Int! }
"""
SCHEMA += history.SCHEMA

_EVENTS = {
    "closed": ("CLOSED_EVENT", "ClosedEvent"),
    "reopened": ("REOPENED_EVENT", "ReopenedEvent"),
    "renamed": ("RENAMED_TITLE_EVENT", "RenamedTitleEvent"),
    "transferred": ("TRANSFERRED_EVENT", "TransferredEvent"),
    "labeled": ("LABELED_EVENT", "LabeledEvent"),
    "unlabeled": ("UNLABELED_EVENT", "UnlabeledEvent"),
    "comment_deleted": ("COMMENT_DELETED_EVENT", "CommentDeletedEvent"),
    "marked": ("MARKED_AS_DUPLICATE_EVENT", "MarkedAsDuplicateEvent"),
    "unmarked": ("UNMARKED_AS_DUPLICATE_EVENT", "UnmarkedAsDuplicateEvent"),
}
_REACTIONS = {"+1": "THUMBS_UP", "-1": "THUMBS_DOWN", "heart": "HEART"}
_LARGEST_BLOB = 512_000


def handle(github, call, token):
    if token.kind in ("anonymous", "app"):
        raise Refusal(401, "This endpoint requires you to be authenticated.")
    schema = _schema(github.knows_duplicate_of)
    document, mistakes = _compile(schema, call.body["query"])
    if mistakes:
        errors = [{"message": each.message, "extensions": {"code": "undefinedField"}} for each in mistakes]
        return Answer(200, {"errors": errors})
    if call.body["query"].count("issue(") + len(call.body["variables"].get("ids", ())) > github.limits.query_items:
        error = {"type": "RESOURCE_LIMITS_EXCEEDED", "message": "Resource limits for this query exceeded."}
        return Answer(200, {"data": None, "errors": [error]})
    result = execute_sync(schema, document, _root(github, token), variable_values=call.body.get("variables"))
    body = {"data": result.data}
    for error in result.errors or ():
        if isinstance(error.original_error, Refusal):
            raise error.original_error
        assert error.extensions, error
        body.setdefault("errors", []).append({**error.extensions, "path": error.path, "message": error.message})
    return Answer(200, body)


@cache
def _schema(knows_duplicate_of):
    return build_schema(SCHEMA if knows_duplicate_of else SCHEMA.replace("duplicateOf: Issue", ""))


@lru_cache(maxsize=64)
def _compile(schema, query):
    document = parse(query)
    return document, validate(schema, document)


def _missing(what):
    return GraphQLError(f"Could not resolve to {what}.", extensions={"type": "NOT_FOUND"})


def _failure(issue):
    return issue.query_error and GraphQLError("This cannot be read.", extensions={"type": issue.query_error})


def _root(github, token):
    def repository(info, owner, name):
        repo = github.names.get(f"{owner}/{name}".lower())
        if repo and repo.refuses_queries:
            return GraphQLError("Resource not accessible by integration", extensions={"type": "FORBIDDEN"})
        if repo and token.is_barred_from(repo):
            return GraphQLError(IP_ALLOW_LIST, extensions={"type": "FORBIDDEN"})
        return _repository(repo, token) if repo and token.sees(repo) else _missing("a Repository")

    def node(node_id):
        key = int(node_id.removeprefix("IC_"))
        repo = next((repo for repo in github.repos.values() if key in repo.comments and token.sees(repo)), None)
        if repo is None:
            return _missing(f"a node with the global id of '{node_id}'")
        counts = repo.comments[key].reactions or {}
        groups = [
            {"content": name, "reactors": {"totalCount": counts.get(each, 0)}} for each, name in _REACTIONS.items()
        ]
        return _failure(repo.comments[key].issue) or {
            "__typename": "IssueComment",
            "id": node_id,
            "reactionGroups": groups,
            "reactions": {
                "nodes": [
                    {"content": _REACTIONS[it], "user": {"login": by}}
                    for by, it in repo.comments[key].reactors
                    if it in _REACTIONS
                ]
            },
        }

    def nodes(info, ids):
        assert len(ids) <= 100, "GitHub takes at most 100 ids"
        return [node(each) for each in ids]

    return {"viewer": {"login": token.login}, "repository": repository, "nodes": nodes}


def _repository(repo, token):
    def issue(info, number):
        found = repo.issues.get(number)
        return _failure(found) or _issue(found, token) if found and not found.pull_request else _missing("an Issue")

    def git_object(info, expression=None, oid=None):
        try:
            token.require(repo, "contents", "read")
        except Refusal:
            return GraphQLError("Resource not accessible by integration", extensions={"type": "FORBIDDEN"})
        if repo.history and expression and not expression.startswith("HEAD:.github"):
            return repo.history.named(expression)
        return repo.history.commit(oid) if oid else _git_object(repo.files, expression.removeprefix("HEAD:"))

    def issues(info):
        return {"totalCount": sum(not each.pull_request for each in repo.issues.values())}

    return {
        "id": f"R_{repo.id}",
        "nameWithOwner": repo.full_name,
        "isPrivate": repo.private,
        "issue": issue,
        "issues": issues,
        "object": git_object,
        **history.repository_fields(repo, token),
    }


def _git_object(files, path):
    if path in files:
        text = files[path] if isinstance(files[path], str) else None
        cut = len(files[path]) > _LARGEST_BLOB
        return {
            "__typename": "Blob",
            "oid": shapes.sha(files[path]),
            "text": text and text[:_LARGEST_BLOB],
            "isTruncated": cut,
        }
    inside = {name: text for name, text in sorted(files.items()) if name.startswith(f"{path}/")}
    names = dict.fromkeys(name.removeprefix(f"{path}/").partition("/")[0] for name in inside)
    entries = [{"name": name, "object": _git_object(inside, f"{path}/{name}")} for name in names]
    return {"__typename": "Tree", "oid": shapes.sha(inside), "entries": entries} if inside else None


def _issue(issue, token):
    def timeline(info, itemTypes, first=None, last=None, after=None):
        assert 0 < (first or last) <= 100, "GitHub wants a page size of at most 100"
        events = [event for event in issue.timeline if _EVENTS[event[0]][0] in itemTypes]
        start = max(len(events) - last, 0) if last else int(after or 0)
        end = start + (first or last)
        page = {"hasNextPage": end < len(events), "endCursor": str(end)}
        return {"pageInfo": page, "nodes": [_event(issue, token, *event) for event in events[start:end]]}

    if not (issue and token.sees(issue.repo)):
        return None
    return {
        "__typename": "Issue",
        "number": issue.number,
        "author": _actor(issue.author),
        "authorAssociation": shapes.association(issue.repo, issue.author),
        "repository": _repository(issue.repo, token),
        "duplicateOf": lambda info: _issue(issue.duplicate_of, token),
        "timelineItems": timeline,
        "body": issue.body or "",
        "userContentEdits": lambda info, first: {"nodes": [_revision(*it) for it in issue.revisions[::-1][:first]]},
        "closedByPullRequestsReferences": lambda info, **_: history.linked_pull_requests(issue, token),
    }


def _event(issue, token, kind, actor, subject, moment):
    return {
        "__typename": _EVENTS[kind][1],
        "createdAt": shapes.iso(moment),
        "actor": _actor(actor),
        "label": {"name": subject},
        "previousTitle": subject,
        "deletedCommentAuthor": lambda info: _actor(subject),
        "closer": lambda info: history.closer(issue, token),
        "canonical": lambda info: _issue(subject, token),
    }


def _revision(body, editor, moment):
    deleted_at = shapes.iso(moment) if body is None else None
    return {"editedAt": shapes.iso(moment), "deletedAt": deleted_at, "diff": body, "editor": _actor(editor)}


def _actor(login):
    return login and {"__typename": "Bot" if login.endswith("[bot]") else "User", "login": login.removesuffix("[bot]")}
