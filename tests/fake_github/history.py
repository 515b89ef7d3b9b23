"""A repository's commits, tags and comparisons, answered by a real git repository."""

import subprocess
import tarfile
from functools import lru_cache
from io import BytesIO

from graphql import GraphQLError

from tests.fake_github import shapes
from tests.fake_github.issues import MAINTAINER
from tests.fake_github.messages import Refusal
from tests.support.git import Git

SCHEMA = """
scalar GitTimestamp
extend type Repository {
  defaultBranchRef: Ref
  refs(refPrefix: String!, first: Int, after: String, orderBy: RefOrder): RefConnection
  pullRequests: PullRequestConnection!
}
input RefOrder { field: RefOrderField!  direction: OrderDirection! }
enum RefOrderField { TAG_COMMIT_DATE }
enum OrderDirection { DESC }
type RefConnection { totalCount: Int!  pageInfo: PageInfo!  nodes: [Ref] }
type Ref { name: String!  target: GitObject  compare(headRef: String!): Comparison }
type Comparison { commits(first: Int): ComparisonCommitConnection! }
type ComparisonCommitConnection { nodes: [Commit] }
type Tag implements GitObject { oid: GitObjectID!  tagger: GitActor  target: GitObject! }
type GitActor { date: GitTimestamp }
type Commit implements GitObject {
  oid: GitObjectID!  committedDate: DateTime!  authoredDate: DateTime!  message: String!  repository: Repository!
  parents(first: Int): CommitConnection!
  history(first: Int, after: String, path: String, since: GitTimestamp, until: GitTimestamp): CommitHistoryConnection!
}
type CommitConnection { nodes: [Commit] }
type CommitHistoryConnection { pageInfo: PageInfo!  nodes: [Commit] }
type PullRequestConnection { totalCount: Int!  nodes: [PullRequest] }
union Closer = Commit | PullRequest
extend type PullRequest { repository: Repository!  mergeCommit: Commit }
extend type ClosedEvent { closer: Closer }
extend type Issue { closedByPullRequestsReferences(first: Int, includeClosedPrs: Boolean): PullRequestConnection }
"""


class History:
    """Gives a repository of the fake its git side. `git` makes commits at the fake's time."""

    def __init__(self, repo, folder):
        self.repo, self.git, repo.history = repo, Git(folder, repo.github.now), self
        self.closers, self.links = {}, {}
        """By issue: the pull request's number or None, and the commit."""
        self.more_tags = {}
        """Tags that are too many to make with git, by name: the commit and its time."""
        self.hides_pull_requests = False
        """Without the permission, pull requests are left out and not refused. GitHub documents neither."""
        self._files = lru_cache(maxsize=64)(self._read_files)
        self._ancestors = lru_cache(maxsize=4)(lambda oid: self.git.run("rev-list", oid).split())

    def merge(self, title, closes=None, linked=None):
        """Squash a pull request onto the current branch, and give its commit. It `closes` an issue, or is only `linked`."""
        pull = self.repo.open_issue(title, author=MAINTAINER, pull_request=True)
        commit = self.git.commit(f"{title} (#{pull.number})")
        if closes:
            self.close(closes, commit, pull.number)
        if linked:
            self.links[linked.number] = pull.number, commit
        return commit

    def close(self, issue, commit, pull_request=None):
        self.closers[issue.number] = pull_request, commit
        issue.close()

    def release(self, name):
        self.git.release(name)
        self.repo.emit("release", "published", MAINTAINER, lambda: {"release": shapes.release(self.repo, name)})

    # GraphQL

    def commits(self, oids):
        log = ("log", "--no-walk=unsorted", "--ignore-missing", "--stdin", "--format=%H %ct %at %P%n%B%x01")
        found = self.git.run(*log, stdin="\n".join(oids) + "\n") if oids else ""
        return [self._commit(*record.strip().partition("\n")[::2]) for record in found.split("\x01")[:-1]]

    def commit(self, oid):
        return next(iter(self.commits([oid])), None)

    def named(self, expression):
        """Give a commit, or the blob at `commit:path`."""
        revision, _, path = expression.partition(":")
        revision = (self.git.folder / ".git/refs/heads/main").read_text().strip() if revision == "HEAD" else revision
        if not path:
            return self.commit(revision)
        text = self._files(revision).get(path)
        return text and {"__typename": "Blob", "text": text[:512_000].decode(), "isTruncated": len(text) > 512_000}

    def _read_files(self, oid):
        command = ["git", "archive", "--prefix=./", oid]
        archive = subprocess.run(command, cwd=self.git.folder, capture_output=True, check=True).stdout
        with tarfile.open(fileobj=BytesIO(archive)) as tar:
            return {each.name[2:]: tar.extractfile(each).read() or None for each in tar if each.isfile()}

    def default_branch(self):
        def compare(info, headRef):
            beside = self.git.run("rev-list", "--reverse", f"main..{headRef}").split()
            return {"commits": lambda info, first: {"nodes": self.commits(beside[:first])}}

        head = self.git.run("for-each-ref", "--format=%(objectname)", "refs/heads/main")
        return {"name": "main", "target": {"__typename": "Commit", "oid": head}, "compare": compare} if head else None

    def tags(self):
        fields = "%(refname:strip=2),%(objectname),%(*objectname),%(creatordate:unix),%(*committerdate:unix)"
        rows = [line.split(",") for line in self.git.run("for-each-ref", f"--format={fields}", "refs/tags").split()]
        rows += [(name, oid, "", at, "") for name, (oid, at) in self.more_tags.items()]
        nodes = []
        for name, oid, target, made, committed in sorted(rows, key=lambda row: -int(row[4] or row[3])):
            node = {"__typename": "Commit", "oid": target or oid, "committedDate": shapes.iso(int(committed or made))}
            tag = {"__typename": "Tag", "oid": oid, "tagger": {"date": shapes.iso(int(made))}, "target": node}
            nodes.append({"name": name, "target": tag if target else node})
        return nodes

    def change(self, token, pull_request, commit):
        if pull_request is None:
            return self.commit(commit)
        node = {"__typename": "PullRequest", "number": pull_request, "repository": {"id": f"R_{self.repo.id}"}}
        if refusal := _refusal(self.repo, token, "pull_requests"):
            return None if self.hides_pull_requests else refusal
        return node | {"mergeCommit": self.commit(commit)}

    def _commit(self, head, message):
        oid, committed, authored, *parents = head.split()

        def history(info, first, after=None, path=None, since=None, until=None):
            bounded = ("rev-list", f"--since={since}", f"--until={until}", oid, "--", path)
            page = _page(self.git.run(*bounded).split() if path else self._ancestors(oid), first, after)
            return page | {"nodes": self.commits(page["nodes"])}

        return {
            "__typename": "Commit",
            "oid": oid,
            "committedDate": shapes.iso(int(committed)),
            "authoredDate": shapes.iso(int(authored)),
            "message": message,
            "repository": {"id": f"R_{self.repo.id}"},
            "parents": lambda info, first: {"nodes": [{"oid": each} for each in parents[:first]]},
            "history": history,
        }


def repository_fields(repo, token):
    history = repo.history

    def refs(info, refPrefix, first, orderBy, after=None):
        tags = history.tags() if history else []
        if min(first, len(tags)) > repo.github.limits.tags_a_page:
            raise Refusal(502, "We couldn't respond to your request in time.")
        return _refusal(repo, token, "contents") or _page(tags, first, after)

    def pull_requests(info):
        refusal = _refusal(repo, token, "pull_requests")
        if refusal and not (history and history.hides_pull_requests):
            return refusal
        return {"totalCount": 0 if refusal else sum(each.pull_request for each in repo.issues.values())}

    return {
        "defaultBranchRef": lambda info: _refusal(repo, token, "contents") or (history and history.default_branch()),
        "refs": refs,
        "pullRequests": pull_requests,
    }


def closer(issue, token):
    history = issue.repo.history
    return (
        history.change(token, *history.closers[issue.number]) if history and issue.number in history.closers else None
    )


def linked_pull_requests(issue, token):
    history = issue.repo.history
    is_linked = history and issue.number in history.links
    return {"nodes": [history.change(token, *history.links[issue.number])] if is_linked else []}


def _page(items, first, after):
    assert 0 < first <= 100, "GitHub wants a page size of at most 100"
    end = int(after or 0) + first
    page = {"hasNextPage": end < len(items), "endCursor": str(end)}
    return {"totalCount": len(items), "pageInfo": page, "nodes": items[end - first : end]}


def _refusal(repo, token, permission):
    try:
        return token.require(repo, permission, "read")
    except Refusal:
        return GraphQLError("Resource not accessible by integration", extensions={"type": "FORBIDDEN"})
