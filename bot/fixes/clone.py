"""Read the history, the releases and the files of a clone. Nothing is fetched, and no hook or filter of it is run."""

import os
import re
import subprocess
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from bot.errors import BotError, InputError
from bot.fixes.commits import Commit, read_commit
from bot.fixes.graph import Graph
from bot.fixes.tags import Tag, release_tags
from bot.source.model import LARGEST_FILE, Placement, Revision, SourceQuestion
from bot.source.place import place

# git@github.com:acme/widgets.git | https://github.com/acme/widgets
_ORIGIN = re.compile(r"([\w.-]+/[\w.-]+?)(?:\.git)?/?$")
_LOG = ("log", "-z", "--no-show-signature", "--encoding=UTF-8", "--format=%H %ct %at %P%n%B")


class Clone(Graph):
    """A clone's history. It is also the `Reader` of its files, and the `Answerer` of a `SourceQuestion`."""

    most = 400

    def __init__(self, folder: Path, url: str | None, commits: list[Commit], heads: list[str], tags: dict[str, Tag]):
        super().__init__(commits, heads, tags)
        self._folder, self._heads, self.url = folder, heads, url
        self.tagged: Sequence[Revision] = [
            Revision(it.commit, int(it.at.timestamp()), name) for name, it in tags.items()
        ]

    def ask(self, question: SourceQuestion) -> Placement:
        return place(question, self)

    stored = ask

    def is_open(self, question: SourceQuestion, after: float = 0) -> bool:
        return False

    def tip(self, until: int) -> str:
        tip = max(filter(None, map(self.find, self._heads)), key=lambda each: each.at, default=None)
        while tip and tip.at > until:
            tip = self.find("".join(tip.parents[:1]))
        return tip.oid if tip else ""

    def paths(self, commit: str) -> list[str]:
        return _git(self._folder, "ls-tree", "-r", "-z", "--name-only", commit, may_fail=True).split("\0")

    def read(self, files: Collection[tuple[str, str]]) -> dict[tuple[str, str], str]:
        rows = _run(self._folder, "cat-file", "--batch-check", "--buffer", lines=map(":".join, files)).splitlines()
        found = {file: row.decode(errors="replace").split(" ") for file, row in zip(files, rows, strict=False)}
        sizes = {
            row[0]: int(row[2])
            for row in found.values()
            if row[-1] != "missing" and row[1] == "blob" and int(row[2]) <= LARGEST_FILE
        }
        stream = BytesIO(_run(self._folder, "cat-file", "--batch", "--buffer", lines=sizes))
        texts = {
            oid: stream.read(size + 1).decode(errors="replace") for oid, size in sizes.items() if stream.readline()
        }
        return {file: texts[row[0]] for file, row in found.items() if row[0] in texts}

    def log(self, paths: Collection[str], since: int, until: int, after: str | None = None) -> list[Revision]:
        bounds = [f"^{after}"] if after else [f"--max-age={max(since, 0)}", f"--max-count={self.most}"]
        oids = _run(
            self._folder, "--literal-pathspecs", "rev-list", "--reverse", *bounds, self.tip(until), "--", *paths
        )
        commits = filter(None, map(self.find, oids.decode().split()[: self.most]))
        return [Revision(it.oid, it.at, None, it.pull_request, "".join(it.parents[:1])) for it in commits]


def read_clone(folder: Path, project: Collection[str] = ()) -> Clone:
    """Raises `InputError` for a folder that is no repository, and for a clone that is shallow or has no releases."""
    if not folder.is_dir():
        raise InputError(f"{folder}: {'is not a folder' if folder.exists() else 'no such folder'}: give a git clone")
    if _git(folder, "rev-parse", "--is-shallow-repository").strip() == "true":
        raise InputError(f"{folder}: the clone is shallow: run `git fetch --unshallow --tags` in it")
    origin = _ORIGIN.search(remote := _git(folder, "config", "remote.origin.url", may_fail=True).strip().lower())
    repository = origin[1] if origin else ""
    refs = _git(folder, "show-ref", "--head", "--dereference", may_fail=True).splitlines()
    # An annotated tag's second line, which ends in ^{}, has its commit.
    targets = {name.removesuffix("^{}"): oid for oid, _, name in (line.partition(" ") for line in refs)}
    if not any(name.startswith("refs/tags/") for name in targets):
        raise InputError(f"{folder}: the clone has no tags, so it shows no releases: run `git fetch --tags` in it")
    commits = list(_commits(folder, repository))
    tags = list(_tags(folder, targets, commits))
    if not (releases := release_tags(tags, [*project, repository.partition("/")[2]])):
        raise InputError(f"{folder}: none of the clone's tags names a version, as v1.4.3 would")
    url = f"https://github.com/{repository}" if re.search(r"[@/]github\.com[:/]", remote) else None
    return Clone(folder, url, commits, _heads(folder, targets), releases)


def _heads(folder: Path, targets: dict[str, str]) -> list[str]:
    """The default branch here and at the origin, whichever branch is checked out."""
    default = _git(folder, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD", may_fail=True).strip()
    for name in filter(None, (default.removeprefix("refs/remotes/origin/"), "main", "master")):
        if heads := [targets[ref] for at in ("heads", "remotes/origin") if (ref := f"refs/{at}/{name}") in targets]:
            return heads
    return [targets["HEAD"]] if "HEAD" in targets else []


def _commits(folder: Path, repository: str) -> Iterator[Commit]:
    for record in _git(folder, *_LOG, "--all", "--").split("\0")[:-1]:
        head, _, message = record.partition("\n")
        oid, at, authored, *parents = head.split(" ")
        yield read_commit(oid, tuple(filter(None, parents)), int(at or 0), int(authored or 0), message, repository)


def _tags(folder: Path, targets: dict[str, str], commits: list[Commit]) -> Iterator[Tag]:
    """Tags of one second are put in the order of their commits, which come newest first."""
    tagged = set(targets.values())
    order = {oid: place for place, oid in enumerate(each.oid for each in reversed(commits) if each.oid in tagged)}
    for line in _git(folder, "for-each-ref", "--format=%(refname) %(creatordate:unix)", "refs/tags").splitlines():
        name, _, at = line.partition(" ")
        if at and (oid := targets.get(name, "")) in order:
            moment = datetime.fromtimestamp(int(at), UTC).replace(microsecond=min(order[oid], 999_999))
            yield Tag(name.removeprefix("refs/tags/"), oid, moment)


def _git(folder: Path, *arguments: str, may_fail: bool = False) -> str:
    return _run(folder, *arguments, may_fail=may_fail).decode(errors="replace")


def _run(folder: Path, *arguments: str, may_fail: bool = True, lines: Iterable[str] = ()) -> bytes:
    """Run git with `lines` as its input. With no protocol allowed, a partial clone cannot run a command to fetch."""
    # Git would otherwise take a plain folder for the repository that it lies in, or obey a hook's GIT_DIR.
    environment = {name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_WORK_TREE")}
    environment |= {"GIT_CEILING_DIRECTORIES": str(folder.resolve().parent), "LC_ALL": "C", "GIT_ALLOW_PROTOCOL": ""}
    command, given = (
        ["git", "-C", str(folder), *arguments],
        "".join(f"{line}\n" for line in lines).encode(errors="replace"),
    )
    try:
        done = subprocess.run(command, input=given, capture_output=True, env=environment, check=False)
    except FileNotFoundError:
        raise BotError("reading a clone needs git, which is not installed") from None
    if done.returncode and not may_fail:
        said = done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
        is_none = "not a git repository" in said
        raise InputError(f"{folder}: {'is not a git repository: give the top of a clone' if is_none else said}")
    return done.stdout
