"""Repositories, and the App's installations on their owners."""

from tests.fake_github import shapes
from tests.fake_github.issues import MAINTAINER, REPORTER, ByUpdate, Comment, Issue, locked

_HISTORY_SECONDS = 5 * 365 * 86_400


class Installation:
    def __init__(self, github, owner, moment):
        self.github, self.id, self.owner, self.created_at = github, github.next_id(), owner, moment
        self.updated_at, self.suspended_at = moment, None
        self.permissions = dict(github.permissions)

    @property
    def repos(self):
        return [repo for repo in self.github.repos.values() if repo.installation is self]


class Repo:
    def __init__(self, github, full_name, private):
        self.github, self.id, self.full_name, self.private = github, github.next_id(), full_name, private
        self.installation = None
        self.archived, self.has_issues, self.default_branch = False, True, "main"
        self.has_ip_allow_list = self.refuses_queries = False
        self.roles = {MAINTAINER: "admin"}
        self.private_members = set()
        """Logins that have a role, but look like strangers in `author_association`."""
        self.files = {}
        """The default branch: text or bytes by path."""
        self.history = None
        """Its commits and tags, once a test has given it a `History`."""
        self.labels = {}
        self.issues, self.comments = {}, {}
        self.gone = {}
        """By number: the issue that a transferred one became, or None for a deleted one."""
        self.issues_by_update, self.comments_by_update = ByUpdate(), ByUpdate()
        self._last_number = 0

    @property
    def owner(self):
        return self.full_name.partition("/")[0]

    @locked
    def open_issue(self, title, body="", author=REPORTER, at=None, pull_request=False, labels=(), number=None):
        number = number or self._last_number + 1
        self._last_number = max(self._last_number, number)
        issue = Issue(self, number, title, body, author, self.github.moment(at), pull_request)
        issue.labels = [self.labels.setdefault(name.lower(), name) for name in labels]
        self.issues[number] = issue
        self.issues_by_update.add(issue)
        issue.emit("opened", author)
        return issue

    @locked
    def fill(self, issues, pull_requests=0, comments=0, text=lambda i: (f"Question {i}", f"How do I do thing {i}?")):
        """Years of history, ending yesterday. `text` gives the title and body of the i-th issue."""
        total = issues + pull_requests
        start, step = self.github.now() - 86_400 - _HISTORY_SECONDS, _HISTORY_SECONDS / max(total, 1)
        made = 0
        with self.github.quiet():
            for position in range(total):
                is_issue = made * total < (position + 1) * issues
                title, body = text(made) if is_issue else (f"Change {position}", "This tidies up.")
                made += is_issue
                issue = self.open_issue(title, body, at=int(start + position * step), pull_request=not is_issue)
                count = (position + 1) * comments // total - position * comments // total
                for nth in range(count):
                    moment = issue.created_at + int(step * (nth + 1) / (count + 1))
                    issue.comments.append(Comment(issue, f"Remark {nth}.", (MAINTAINER, REPORTER)[nth % 2], moment))
                    self.keep_comment(issue.comments[-1])
                if count:
                    issue.touch(moment)

    @locked
    def push(self, files, branch=None, by=MAINTAINER):
        """Commit files by path. None deletes one."""
        branch = branch or self.default_branch
        changes = {
            "added": [path for path, text in files.items() if text is not None and path not in self.files],
            "modified": [path for path, text in files.items() if text is not None and path in self.files],
            "removed": [path for path, text in files.items() if text is None],
        }
        if branch == self.default_branch:
            self.files = {path: text for path, text in (self.files | files).items() if text is not None}
        self.emit("push", None, by, lambda: shapes.push(self, branch, changes, by))

    @locked
    def rename(self, full_name, by=MAINTAINER):
        changes = {"repository": {"name": {"from": self.full_name.partition("/")[2]}}}
        self.full_name = full_name
        self.github.names[full_name.lower()] = self
        self.emit("repository", "renamed", by, lambda: {"changes": changes})

    @locked
    def archive(self, archived=True, by=MAINTAINER):
        self.archived = archived
        self.emit("repository", "archived" if archived else "unarchived", by, dict)

    @locked
    def set_private(self, private=True, by=MAINTAINER):
        self.private = private
        self.emit("repository", "privatized" if private else "publicized", by, dict)

    @locked
    def delete(self, by=MAINTAINER):
        del self.github.repos[self.id]
        self.github.names = {name: repo for name, repo in self.github.names.items() if repo is not self}
        self.emit("repository", "deleted", by, dict)

    def keep_comment(self, comment):
        self.comments[comment.id] = comment
        self.comments_by_update.add(comment)

    def forget_comment(self, comment):
        del self.comments[comment.id]
        self.comments_by_update.remove(comment)

    def forget_issue(self, issue, successor):
        del self.issues[issue.number]
        self.gone[issue.number] = successor
        self.issues_by_update.remove(issue)
        for comment in issue.comments:
            self.forget_comment(comment)

    def emit(self, event, action, sender, fields):
        def payload():
            payload = {"repository": shapes.repository(self), **fields()}
            if self.installation:
                payload["installation"] = {"id": self.installation.id, "node_id": f"II_{self.installation.id}"}
            return payload

        # Without an installation, the event still starts the repository's workflows.
        if not (self.installation and self.installation.suspended_at):
            self.github.emit(event, action, sender, payload)
