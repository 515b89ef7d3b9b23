"""Read the history and the releases of a clone, with one `git log` and nothing fetched."""

import os
import re
import subprocess
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from pathlib import Path

from bot.errors import BotError, InputError
from bot.fixes.commits import Commit, read_commit
from bot.fixes.graph import Graph
from bot.fixes.tags import Tag, release_tags

# git@github.com:acme/widgets.git | https://github.com/acme/widgets
_ORIGIN = re.compile(r"([\w.-]+/[\w.-]+?)(?:\.git)?/?$")
_LOG = ("log", "-z", "--no-show-signature", "--encoding=UTF-8", "--format=%H %ct %at %P%n%B")


def read_clone(folder: Path, project: Collection[str] = ()) -> Graph:
    """Raises `InputError` for a folder that is no repository, and for a clone that is shallow or has no releases."""
    if not folder.is_dir():
        raise InputError(f"{folder}: {'is not a folder' if folder.exists() else 'no such folder'}: give a git clone")
    if _git(folder, "rev-parse", "--is-shallow-repository").strip() == "true":
        raise InputError(f"{folder}: the clone is shallow: run `git fetch --unshallow --tags` in it")
    origin = _ORIGIN.search(_git(folder, "config", "remote.origin.url", may_fail=True).strip().lower())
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
    return Graph(commits, _heads(folder, targets), releases)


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
    # Git would otherwise take a plain folder for the repository that it lies in, or obey a hook's GIT_DIR.
    environment = {name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_WORK_TREE")}
    environment |= {"GIT_CEILING_DIRECTORIES": str(folder.resolve().parent), "LC_ALL": "C"}
    try:
        done = subprocess.run(["git", "-C", str(folder), *arguments], capture_output=True, env=environment, check=False)
    except FileNotFoundError:
        raise BotError("reading a clone needs git, which is not installed") from None
    if done.returncode and not may_fail:
        said = done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
        is_none = "not a git repository" in said
        raise InputError(f"{folder}: {'is not a git repository: give the top of a clone' if is_none else said}")
    return done.stdout.decode(errors="replace")
