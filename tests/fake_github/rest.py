"""The REST routes of a repository."""

import re
from urllib.parse import unquote

from tests.fake_github import paging, shapes
from tests.fake_github.auth import IP_ALLOW_LIST
from tests.fake_github.messages import Answer, Refusal, not_found

_REPOSITORY = re.compile(r"(?:/repos/(?P<name>[^/]+/[^/]+)|/repositories/(?P<id>\d+))(?P<tail>/.*)?")
_ROUTES = []


def route(method, template):
    """`template` is the path as the OpenAPI description spells it, after `/repos/{owner}/{repo}`."""
    pattern = re.compile(re.sub(r"{\w+}", "([^/]+)", re.sub(r"{\w+_(number|id)}", r"(\\d+)", template)))

    def register(handler):
        _ROUTES.append((method, pattern, handler))
        return handler

    return register


def handle(github, call, token):
    found = _REPOSITORY.fullmatch(call.path)
    repo = found and (github.repos.get(int(found["id"])) if found["id"] else github.names.get(found["name"].lower()))
    if not repo or not token.sees(repo):
        raise not_found()
    if token.is_barred_from(repo):
        raise Refusal(403, IP_ALLOW_LIST)
    tail = found["tail"] or ""
    if found["name"] and found["name"].lower() != repo.full_name.lower():
        raise _redirect(call, f"{_url(repo)}{tail}")
    if tail.startswith("/issues"):
        token.require(repo, "issues", "write" if call.is_write else "read")
        if call.is_write and repo.archived:
            raise Refusal(403, "Repository was archived so is read-only.")
        if not repo.has_issues and (call.is_write or tail not in ("/issues", "/issues/comments")):
            raise Refusal(410, "Issues are disabled for this repo")
    for method, pattern, handler in _ROUTES:
        if method == call.method and (values := pattern.fullmatch(tail)):
            return handler(repo, call, token, *map(unquote, values.groups()))
    raise not_found()


def _url(repo):
    return f"{repo.github.url}/repositories/{repo.id}"


def _redirect(call, url):
    return Refusal(301 if call.method == "GET" else 307, "Moved Permanently", {"location": url}, url=url)


def _issue(repo, call, token, number):
    if issue := repo.issues.get(int(number)):
        return issue
    if int(number) not in repo.gone:
        raise not_found()
    moved = repo.gone[int(number)]
    if moved is None:
        raise Refusal(410, "This issue was deleted")
    if not token.sees(moved.repo):
        raise not_found()
    raise _redirect(call, f"{_url(moved.repo)}/issues/{moved.number}{call.path.partition(f'/issues/{number}')[2]}")


def _comment(repo, comment_id):
    if int(comment_id) not in repo.comments:
        raise not_found()
    return repo.comments[int(comment_id)]


def _invalid(field, message):
    return Refusal(422, "Validation Failed", errors=[{"code": "unprocessable", "field": field, "message": message}])


def _text(call):
    if not call.body["body"].strip():
        raise _invalid("body", "Body cannot be blank")
    if len(call.body["body"]) > 65_536:
        raise _invalid("body", "Body is too long (maximum is 65536 characters)")
    return call.body["body"]


def _labels(issue):
    return Answer(200, [shapes.label(issue.repo, name) for name in issue.labels])


@route("GET", "")
def get_repository(repo, call, token):
    return Answer(200, shapes.repository(repo))


@route("GET", "/contents/(.+)")
def get_content(repo, call, token, path):
    token.require(repo, "contents", "read")
    if path not in repo.files:
        raise not_found()
    return Answer(200, shapes.content(repo, path))


@route("GET", "/collaborators/{username}/permission")
def get_permission(repo, call, token, login):
    if login.endswith("[bot]"):
        raise Refusal(404, f"{login} is not a user")
    return Answer(200, shapes.permission(repo, login))


@route("GET", "/issues")
def list_issues(repo, call, token):
    def keep(issue):
        return (
            call.query.get("state", "open") in ("all", issue.state)
            and call.query.get("creator", issue.author) == issue.author
            and (repo.has_issues or issue.pull_request)
        )

    return paging.by_time(call, f"{_url(repo)}/issues", repo.issues_by_update, shapes.issue, keep)


@route("POST", "/issues")
def create_issue(repo, call, token):
    return Answer(201, shapes.issue(repo.open_issue(call.body["title"], _text(call), token.login)))


@route("GET", "/issues/{issue_number}")
def get_issue(repo, call, token, number):
    return Answer(200, shapes.issue(_issue(repo, call, token, number)))


@route("PATCH", "/issues/{issue_number}")
def edit_issue(repo, call, token, number):
    assert call.body.keys() == {"body"}, "the bot never closes, retitles or relabels an issue in this way"
    issue = _issue(repo, call, token, number)
    issue.edit(by=token.login, body=_text(call))
    return Answer(200, shapes.issue(issue))


@route("GET", "/issues/comments")
def list_all_comments(repo, call, token):
    return paging.by_time(
        call, f"{_url(repo)}/issues/comments", repo.comments_by_update, shapes.comment, direction="asc"
    )


@route("GET", "/issues/{issue_number}/comments")
def list_comments(repo, call, token, number):
    comments = _issue(repo, call, token, number).comments
    return paging.numbered(call, f"{_url(repo)}/issues/{number}/comments", comments, shapes.comment)


@route("POST", "/issues/{issue_number}/comments")
def create_comment(repo, call, token, number):
    issue = _issue(repo, call, token, number)
    if issue.locked:
        raise Refusal(403, "Unable to create comment because issue is locked.")
    return Answer(201, shapes.comment(issue.comment(_text(call), token.login)))


@route("GET", "/issues/comments/{comment_id}")
def get_comment(repo, call, token, comment_id):
    return Answer(200, shapes.comment(_comment(repo, comment_id)))


@route("PATCH", "/issues/comments/{comment_id}")
def edit_comment(repo, call, token, comment_id):
    comment = _comment(repo, comment_id)
    comment.edit(_text(call), token.login)
    return Answer(200, shapes.comment(comment))


@route("DELETE", "/issues/comments/{comment_id}")
def delete_comment(repo, call, token, comment_id):
    _comment(repo, comment_id).delete(token.login)
    return Answer(204)


@route("POST", "/issues/comments/{comment_id}/reactions")
def react(repo, call, token, comment_id):
    comment, content = _comment(repo, comment_id), call.body["content"]
    is_new = content not in (comment.reactions or ())
    if is_new:
        comment.react(content)
    reaction = {"id": comment.id, "node_id": f"REA_{comment.id}", "user": shapes.user(repo.github, token.login)}
    return Answer(201 if is_new else 200, reaction | {"content": content, "created_at": shapes.iso(repo.github.now())})


@route("POST", "/issues/{issue_number}/labels")
def add_labels(repo, call, token, number):
    issue = _issue(repo, call, token, number)
    if any(len(name) > 50 for name in call.body["labels"]):
        raise _invalid("name", "name is too long (maximum is 50 characters)")
    for name in call.body["labels"]:
        issue.label(name, token.login)
    return _labels(issue)


@route("DELETE", "/issues/{issue_number}/labels/{name}")
def remove_label(repo, call, token, number, name):
    issue = _issue(repo, call, token, number)
    if repo.labels.get(name.lower()) not in issue.labels:
        raise Refusal(404, "Label does not exist")
    issue.unlabel(name, token.login)
    return _labels(issue)


@route("GET", "/git/trees/{tree_sha}")
def get_tree(repo, call, token, name):
    token.require(repo, "contents", "read")
    assert call.query["recursive"]
    rows = repo.history.git.run("ls-tree", "-r", "-t", "-z", name.replace("HEAD", "main")).split("\0")[:-1]
    tree = [dict(zip(("mode", "type", "sha", "path"), re.split(r"\s", row, maxsplit=3), strict=True)) for row in rows]
    return Answer(200, {"sha": shapes.sha(name), "tree": tree, "truncated": False})
