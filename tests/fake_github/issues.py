"""Issues and comments, with what people and the API can do to them."""

from bisect import bisect_left, insort
from collections import Counter
from functools import wraps

from tests.fake_github import shapes

BOT = "crashbot[bot]"
ACTIONS = "github-actions[bot]"
MAINTAINER = "maria"
REPORTER = "alice"


def locked(method):
    """Tests change the state while the server's threads read it."""

    @wraps(method)
    def wrapper(self, *args, **kwargs):
        with self.github.mutex:
            return method(self, *args, **kwargs)

    return wrapper


class ByUpdate:
    """Items in order of their last update, so that a page of 300,000 needs no sort."""

    def __init__(self):
        self.rows = []

    def add(self, item):
        insort(self.rows, (item.updated_at, item.id, item))

    def remove(self, item):
        del self.rows[bisect_left(self.rows, (item.updated_at, item.id))]

    def touch(self, item, moment):
        self.remove(item)
        item.updated_at = max(item.updated_at, moment)
        self.add(item)


class Comment:
    __slots__ = ("author", "body", "created_at", "id", "issue", "reactions", "reactors", "updated_at")

    def __init__(self, issue, body, author, moment):
        self.id = issue.github.next_id()
        self.issue, self.body, self.author = issue, body, author
        self.created_at = self.updated_at = moment
        self.reactions, self.reactors = None, ()

    @property
    def github(self):
        return self.issue.github

    @locked
    def edit(self, body, by=None):
        changes = {"body": {"from": self.body}}
        self.body = body
        self.issue.repo.comments_by_update.touch(self, self.github.now())
        self.issue.touch()
        self.emit("edited", by or self.author, changes=changes)

    @locked
    def delete(self, by=MAINTAINER):
        self.issue.comments.remove(self)
        self.issue.repo.forget_comment(self)
        self.issue.record("comment_deleted", by, self.author)
        self.emit("deleted", by)

    @locked
    def react(self, content, by=REPORTER):
        """As on GitHub, this sends no webhook and changes no time."""
        self.reactions = (self.reactions or Counter()) + Counter([content])
        self.reactors += ((by, content),)

    def emit(self, action, sender, **more):
        def payload():
            # GitHub's schema for this webhook allows no null author, so a deleted account is its ghost.
            issue = shapes.issue(self.issue) | {"user": shapes.user(self.issue.github, self.issue.author or "ghost")}
            return {"issue": issue, "comment": shapes.comment(self), **more}

        self.issue.repo.emit("issue_comment", action, sender, payload)


class Issue:
    def __init__(self, repo, number, title, body, author, moment, pull_request=False):
        self.id = repo.github.next_id()
        self.repo, self.github, self.number = repo, repo.github, number
        self.title, self.body, self.author, self.pull_request = title, body, author, pull_request
        self.created_at = self.updated_at = moment
        self.state = "open"
        self.state_reason = self.closed_at = self.milestone = self.duplicate_of = None
        self.locked = self.draft = False
        self.query_error = None
        """The type of the error with which GraphQL answers for this issue and its comments, such as `FORBIDDEN`."""
        self.labels, self.comments, self.timeline = [], [], []
        self.revisions = []
        """Once the body is edited, each of its versions with who wrote it and when. A deleted one has no text."""

    @property
    def replies(self):
        return [comment for comment in self.comments if comment.author in (BOT, ACTIONS)]

    @locked
    def comment(self, body, author=REPORTER, at=None):
        comment = Comment(self, body, author, self.github.moment(at))
        self.comments.append(comment)
        self.repo.keep_comment(comment)
        self.touch(comment.created_at)
        comment.emit("created", author)
        return comment

    @locked
    def edit(self, by=None, **texts):
        changes = {field: {"from": getattr(self, field) or ""} for field in texts}
        if texts.get("title", self.title) != self.title:
            self.record("renamed", by or self.author, self.title)
        if texts.get("body", self.body) != self.body:
            self.revisions = self.revisions or [(self.body, self.author, self.created_at)]
            self.revisions.append((texts["body"], by or self.author, self.github.now()))
        self.title, self.body = texts.get("title", self.title), texts.get("body", self.body)
        self.touch()
        self.emit("edited", by or self.author, changes=changes)

    @locked
    def delete_revision(self, place):
        self.revisions[place] = (None, *self.revisions[place][1:])

    @locked
    def close(self, reason="completed", duplicate_of=None, milestone=None, by=MAINTAINER, at=None):
        self.state, self.closed_at = "closed", self.github.moment(at)
        self.state_reason = "duplicate" if duplicate_of else reason
        self.duplicate_of, self.milestone = duplicate_of, milestone or self.milestone
        self.timeline.append(("closed", by, None, self.closed_at))
        self.touch(self.closed_at)
        self.emit("closed", by)

    @locked
    def reopen(self, by=MAINTAINER):
        self.state, self.state_reason, self.closed_at, self.duplicate_of = "open", "reopened", None, None
        self.record("reopened", by, None)
        if self.repo.history:  # The next closing has a closer of its own, but a linked pull request stays linked.
            self.repo.history.closers.pop(self.number, None)
        self.emit("reopened", by)

    @locked
    def lock(self):
        self.locked = True
        self.touch()

    @locked
    def label(self, name, by=MAINTAINER):
        name = self.repo.labels.setdefault(name.lower(), name)
        if name not in self.labels:
            self.labels.append(name)
            self.record("labeled", by, name)
            self.emit("labeled", by, label=shapes.label(self.repo, name))

    @locked
    def unlabel(self, name, by=MAINTAINER):
        name = self.repo.labels[name.lower()]
        self.labels.remove(name)
        self.record("unlabeled", by, name)
        self.emit("unlabeled", by, label=shapes.label(self.repo, name))

    @locked
    def mark_duplicate(self, original, by=MAINTAINER):
        """The mark that a maintainer's "Duplicate of #N" leaves. It has no webhook."""
        self.record("marked", by, original)

    @locked
    def unmark_duplicate(self, by=MAINTAINER):
        self.record("unmarked", by, None)

    @locked
    def delete(self, by=MAINTAINER):
        self.repo.forget_issue(self, successor=None)
        self.emit("deleted", by)

    @locked
    def transfer(self, target, by=MAINTAINER):
        """Comments move along, and labels only where the target has them."""
        with self.github.quiet():
            moved = target.open_issue(self.title, self.body, self.author)
        self.repo.forget_issue(self, successor=moved)
        moved.created_at, moved.comments = self.created_at, list(self.comments)
        moved.revisions = self.revisions
        moved.record("transferred", by, None)
        moved.labels = [name for name in self.labels if name.lower() in target.labels]
        for comment in moved.comments:
            comment.issue = moved
            target.keep_comment(comment)
        after = {"new_issue": shapes.issue(moved), "new_repository": shapes.repository(target)}
        before = {"old_issue": shapes.issue(self), "old_repository": shapes.repository(self.repo)}
        self.emit("transferred", by, changes=after)
        moved.emit("opened", by, changes=before)
        return moved

    def touch(self, moment=None):
        self.repo.issues_by_update.touch(self, moment or self.github.now())

    def record(self, kind, actor, subject):
        self.timeline.append((kind, actor, subject, self.github.now()))
        self.touch()

    def emit(self, action, sender, **more):
        if not self.pull_request:
            self.repo.emit("issues", action, sender, lambda: {"issue": shapes.issue(self), **more})
