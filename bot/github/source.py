"""Read a repository's files and their histories through the API."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from json import dumps

from bot.fixes.commits import read_commit
from bot.github.models import Json
from bot.github.queries import Ask, query_repository
from bot.github.transport import Response
from bot.source.model import LARGEST_FILE, Revision

_QUERY = "query Source($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { %s } }"
_BLOB = "object(expression: %s) { ... on Blob { text isTruncated } }"
_LOG = """object(expression: %s) { ... on Commit { history(first: 100, path: %s, since: "%s", until: "%s") {
  nodes { oid committedDate message parents(first: 1) { nodes { oid } } } } } }"""


@dataclass
class ApiReader:
    """The `Reader` of a repository on GitHub, as it is today."""

    ask: Ask
    get: Callable[[str, Json], Response]
    full_name: str
    url: str | None
    tagged: Sequence[Revision]
    most: int = 20

    def tip(self, until: int) -> str:
        return "HEAD"

    def paths(self, commit: str) -> list[str]:
        tree = self.get(f"/repos/{self.full_name}/git/trees/{commit}", {"recursive": "1"}).data["tree"]
        return [each["path"] for each in tree if each["type"] == "blob"]

    def read(self, files: Collection[tuple[str, str]]) -> dict[tuple[str, str], str]:
        blobs = zip(files, self._objects([_BLOB % dumps(":".join(each)) for each in files]), strict=True)
        texts = {file: blob["text"] for file, blob in blobs if blob.get("text") and not blob["isTruncated"]}
        return {file: text for file, text in texts.items() if len(text) <= LARGEST_FILE}

    def log(self, paths: Collection[str], since: int, until: int, after: str | None = None) -> list[Revision]:
        """GitHub bounds a history only by dates, so that of `after` is read too, and taken away."""
        dates = [datetime.fromtimestamp(max(each, 0), UTC).isoformat() for each in (since, until)]
        tips = filter(None, ["HEAD", after])
        found = self._objects([_LOG % (dumps(tip), dumps(path), *dates) for tip in tips for path in sorted(paths)])
        pages: list[list[Json]] = [each["history"]["nodes"][::-1] if each else [] for each in found]
        old = {node["oid"] for page in pages[len(paths) :] for node in page}
        # A full page that does not reach back to `after` lacks the first changes.
        pages = [page for page in pages[: len(paths)] if len(page) < 100 or not after or page[0]["oid"] in old]
        commits = dict.fromkeys(_revision(node) for page in pages for node in page if node["oid"] not in old)
        ordered = sorted(commits, key=lambda each: each.at)
        return ordered[: self.most] if after else ordered[-self.most :]

    def _objects(self, fields: list[str]) -> list[Json]:
        aliased = " ".join(f"o{place}: {field}" for place, field in enumerate(fields))
        found = query_repository(self.ask, _QUERY % aliased, self.full_name)
        return [found[f"o{place}"] or {} for place in range(len(fields))]


def _revision(node: Json) -> Revision:
    at, parents = int(datetime.fromisoformat(node["committedDate"]).timestamp()), node["parents"]["nodes"]
    pull_request = read_commit(node["oid"], (), at, at, node["message"], "").pull_request
    return Revision(node["oid"], at, None, pull_request, parents[0]["oid"] if parents else "")
