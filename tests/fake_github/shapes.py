"""The JSON of GitHub's objects, with every field that its OpenAPI description requires."""

import base64
import hashlib
import time
import zlib
from functools import lru_cache
from urllib.parse import quote

_LONG_AGO = "2015-01-01T00:00:00Z"
_USER_LINKS = "avatar followers following gists starred subscriptions organizations repos events received_events"
_REPOSITORY_LINKS = """archive assignees blobs branches collaborators comments commits compare contents contributors
    deployments downloads events forks git_commits git_refs git_tags git issue_comment issue_events issues keys labels
    languages merges milestones notifications pulls releases ssh stargazers statuses subscribers subscription tags
    teams trees clone hooks svn"""
_REPOSITORY_COUNTS = """forks forks_count stargazers_count watchers watchers_count size open_issues open_issues_count
    network_count subscribers_count"""
_REPOSITORY_FLAGS = "fork has_projects has_wiki has_pages has_downloads has_discussions disabled is_template"
_REACTIONS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes")


def iso(seconds):
    return seconds and time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def sha(text):
    return hashlib.sha1(repr(text).encode()).hexdigest()


def user(github, login):
    return login and _user(github.url, login)


@lru_cache(maxsize=1024)
def _user(base, login):
    url = f"{base}/users/{quote(login)}"
    return {
        "login": login,
        "id": zlib.crc32(login.encode()),
        "node_id": f"U_{login}",
        "gravatar_id": "",
        "url": url,
        "html_url": url,
        "type": "Bot" if login.endswith("[bot]") else "User",
        "site_admin": False,
        **{f"{name}_url": f"{url}/{name}" for name in _USER_LINKS.split()},
    }


def repo_url(repo):
    return f"{repo.github.url}/repos/{repo.full_name}"


def repository_stub(repo):
    name = repo.full_name.partition("/")[2]
    return {
        "id": repo.id,
        "node_id": f"R_{repo.id}",
        "name": name,
        "full_name": repo.full_name,
        "private": repo.private,
    }


def repository(repo):
    url = repo_url(repo)
    return {
        **repository_stub(repo),
        "owner": user(repo.github, repo.owner),
        "url": url,
        "html_url": f"{repo.github.web_url}/{repo.full_name}",
        "archived": repo.archived,
        "has_issues": repo.has_issues,
        "default_branch": repo.default_branch,
        "visibility": "private" if repo.private else "public",
        "topics": [],
        **{f"{name}_url": f"{url}/{name}" for name in _REPOSITORY_LINKS.split()},
        **dict.fromkeys(_REPOSITORY_COUNTS.split(), 0),
        **dict.fromkeys(_REPOSITORY_FLAGS.split(), False),
        **dict.fromkeys(("description", "homepage", "language", "license", "mirror_url")),
        **dict.fromkeys(("created_at", "updated_at", "pushed_at"), _LONG_AGO),
    }


def label(repo, name):
    return {
        "id": zlib.crc32(name.encode()),
        "node_id": f"LA_{name}",
        "url": f"{repo_url(repo)}/labels/{quote(name, safe='')}",
        "name": name,
        "color": "ededed",
        "default": False,
        **dict.fromkeys(("description", "archived_at", "archived_by")),
    }


def _milestone(repo, title):
    return title and {
        **dict.fromkeys(("id", "number", "open_issues", "closed_issues"), 1),
        **dict.fromkeys(("url", "html_url", "labels_url"), f"{repo_url(repo)}/milestones/1"),
        **dict.fromkeys(("description", "creator", "closed_at", "due_on")),
        **dict.fromkeys(("created_at", "updated_at"), _LONG_AGO),
        "node_id": "MI_1",
        "title": title,
        "state": "open",
    }


def _post(item, repo, url, reactions):
    """What an issue and a comment have in common."""
    counts = {name: reactions.get(name, 0) for name in _REACTIONS}
    return {
        "id": item.id,
        "url": url,
        "body": item.body or None,
        "user": user(repo.github, item.author),
        "author_association": association(repo, item.author),
        "created_at": iso(item.created_at),
        "updated_at": iso(item.updated_at),
        "performed_via_github_app": None,
        "reactions": {"url": f"{url}/reactions", "total_count": sum(counts.values()), **counts},
    }


def _page_url(item):
    return f"{item.github.web_url}/{item.repo.full_name}/{'pull' if item.pull_request else 'issues'}/{item.number}"


def issue(item):
    repo = item.repo
    url, page = f"{repo_url(repo)}/issues/{item.number}", _page_url(item)
    pull = dict.fromkeys(("url", "html_url", "diff_url", "patch_url"), page)
    return {
        **_post(item, repo, url, {}),
        "node_id": f"I_{item.id}",
        "number": item.number,
        "title": item.title,
        "html_url": page,
        "repository_url": repo_url(repo),
        **{f"{name}_url": f"{url}/{name}" for name in ("labels", "comments", "events", "timeline")},
        "state": item.state,
        "state_reason": item.state_reason,
        "closed_at": iso(item.closed_at),
        "labels": [label(repo, name) for name in item.labels],
        "milestone": _milestone(repo, item.milestone),
        "locked": item.locked,
        "active_lock_reason": None,
        "assignee": None,
        "assignees": [],
        "comments": len(item.comments),
        **({"pull_request": pull, "draft": item.draft} if item.pull_request else {}),
    }


def comment(item):
    repo = item.issue.repo
    return {
        **_post(item, repo, f"{repo_url(repo)}/issues/comments/{item.id}", item.reactions or {}),
        "body": item.body,
        "node_id": f"IC_{item.id}",
        "html_url": f"{_page_url(item.issue)}#issuecomment-{item.id}",
        "issue_url": f"{repo_url(repo)}/issues/{item.issue.number}",
    }


def permission(repo, login):
    role = repo.roles.get(login, "none" if repo.private else "read")
    ladder = ("none", "read", "triage", "write", "maintain", "admin")
    rights = dict(zip(("pull", "triage", "push", "maintain", "admin"), ladder[1:], strict=True))
    return {
        "permission": {"maintain": "write", "triage": "read"}.get(role, role),
        "role_name": role,
        "user": {
            **user(repo.github, login),
            "role_name": role,
            "permissions": {right: ladder.index(role) >= ladder.index(needs) for right, needs in rights.items()},
        },
    }


def profile(github, login):
    return {
        **user(github, login),
        **dict.fromkeys(("name", "company", "blog", "location", "email", "hireable", "bio")),
        **dict.fromkeys(("public_repos", "public_gists", "followers", "following"), 0),
        **dict.fromkeys(("created_at", "updated_at"), _LONG_AGO),
    }


def association(repo, login):
    return "COLLABORATOR" if login in repo.roles and login not in repo.private_members else "NONE"


def content(repo, path):
    data = repo.files[path] if isinstance(repo.files[path], bytes) else repo.files[path].encode()
    url = f"{repo.github.url}/repos/{repo.full_name}/contents/{quote(path)}"
    return {
        "type": "file",
        "encoding": "base64",
        "content": base64.encodebytes(data).decode(),
        "size": len(data),
        "name": path.rpartition("/")[2],
        "path": path,
        "sha": sha(data),
        **dict.fromkeys(("url", "git_url", "html_url", "download_url"), url),
        "_links": dict.fromkeys(("git", "html", "self"), url),
    }


def app(github):
    return {
        "id": github.app_id,
        "slug": "crashbot",
        "node_id": "A_1",
        "name": "crashbot",
        "owner": user(github, "acme"),
        "description": None,
        **dict.fromkeys(("external_url", "html_url"), f"{github.web_url}/apps/crashbot"),
        **dict.fromkeys(("created_at", "updated_at"), _LONG_AGO),
        "permissions": github.permissions,
        "events": github.events,
    }


def installation(item):
    github = item.github
    return {
        "id": item.id,
        "account": user(github, item.owner),
        "app_id": github.app_id,
        "app_slug": "crashbot",
        "target_id": user(github, item.owner)["id"],
        "target_type": "Organization",
        "repository_selection": "selected",
        "access_tokens_url": f"{github.url}/app/installations/{item.id}/access_tokens",
        "repositories_url": f"{github.url}/installation/repositories",
        "html_url": f"{github.web_url}/settings/installations/{item.id}",
        "permissions": item.permissions,
        "events": github.events,
        "single_file_name": None,
        "suspended_by": None,
        "suspended_at": iso(item.suspended_at),
        "created_at": iso(item.created_at),
        "updated_at": iso(item.updated_at),
    }


def release(repo, tag):
    url = f"{repo_url(repo)}/releases/{zlib.crc32(tag.encode())}"
    return {
        "id": zlib.crc32(tag.encode()),
        "node_id": f"RE_{tag}",
        "author": user(repo.github, "maria"),
        "assets": [],
        "target_commitish": repo.default_branch,
        **dict.fromkeys(("tag_name", "name", "body"), tag),
        **dict.fromkeys(("draft", "prerelease", "immutable"), False),
        **dict.fromkeys(("created_at", "published_at", "updated_at"), iso(repo.github.now())),
        **dict.fromkeys(("url", "html_url", "assets_url", "upload_url", "tarball_url", "zipball_url"), url),
    }


def push(repo, branch, changes, by):
    name, person = sha(repo.github.next_id()), {"name": by, "email": f"{by}@example.com"}
    commit = {
        "id": name,
        "tree_id": sha(repo.files),
        "distinct": True,
        "message": "Change some files",
        "timestamp": iso(repo.github.now()),
        "url": f"{repo.github.web_url}/{repo.full_name}/commit/{name}",
        "author": person,
        "committer": person,
        **changes,
    }
    return {
        "ref": f"refs/heads/{branch}",
        "before": sha(name),
        "after": name,
        **dict.fromkeys(("created", "deleted", "forced"), False),
        "base_ref": None,
        "compare": commit["url"],
        "commits": [commit],
        "head_commit": commit,
        "pusher": person,
        # In this event alone, these two times are numbers.
        "repository": {**repository(repo), "created_at": 1_420_070_400, "pushed_at": repo.github.now()},
    }
