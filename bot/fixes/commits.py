"""What a commit's message says: which issues it fixes, and which commit it copies or reverts."""

import re
from hashlib import blake2b
from typing import NamedTuple

_HASH = r"[0-9a-f]{7,64}\b"
_NUMBER = r"[0-9]{1,9}\b"
# Fixes #12 | closes: acme/widgets#12 | resolved https://github.com/acme/widgets/issues/12 | fix gh-12
_CLOSES = re.compile(
    r"(?<!not )(?<!n't )(?<!partially )(?<!partly )(?<!partial )\b(?:fix(?:e[sd])?|close[sd]?|resolve[sd]?):?[ \t]+"
    rf"(?:([\w.-]+/[\w.-]+)?#|gh-|https?://[^/\s]+/([\w.-]+/[\w.-]+)/issues/)({_NUMBER})"
)
# (cherry picked from commit 1a2b3c4) | Backport of #12 | Backport PR #12: | commit 1a2b3c4 upstream.
_COPIES = re.compile(
    rf"(?m)\b(?:cherry[- ]?pick(?:ed)?|back-?port(?:ed|s)?)"
    rf"(?::| of| from| commit| pr| pull request)* ({_HASH}|#{_NUMBER})"
    rf"|^commit ({_HASH}) upstream"
)
# This reverts commit 1a2b3c4. | Reverts acme/widgets#12
_REVERTS = re.compile(rf"(?m)\breverts commit ({_HASH})|^reverts? (?:[\w.-]+/[\w.-]+)?(#{_NUMBER})")
# Fix the cache (#12) | Merge pull request #12 from alice/cache | Fix the cache (GH-12)
_PULL = re.compile(rf"\((?:#|gh-)({_NUMBER})\)|^merge pull request #({_NUMBER})")
_MESSAGE = 20_000


class Commit(NamedTuple):
    """A parsed commit. It refers to another by hash, which may be abbreviated, or by pull request, as in `#12`."""

    oid: str
    parents: tuple[str, ...]
    at: int
    """When it was committed, in seconds since the epoch."""
    change: str
    """A hash of the subject and the author's date, which a cherry-pick keeps."""
    pull_request: int | None = None
    closes: tuple[int, ...] = ()
    copies: tuple[str, ...] = ()
    reverts: tuple[str, ...] = ()


def read_commit(oid: str, parents: tuple[str, ...], at: int, authored: int, message: str, repository: str) -> Commit:
    r"""Read a commit of `repository`, which is `owner/name` in lower case, or empty if that is not known.

    >>> read_commit("b", ("a",), 0, 0, "Guard the cache (#7) (#9)\n\nFixes #5, fixes other/repo#6", "acme/widgets")[4:]
    (9, (5,), ('#7',), ())
    """
    text = message[:_MESSAGE].lower()
    subject = text.partition("\n")[0]
    change = blake2b(f"{authored} {subject.strip()}".encode(errors="replace"), digest_size=8).hexdigest()
    # Each pattern runs only behind a test for its word, since a history has many commits and few of them match.
    pulls = [int(one or other) for one, other in _PULL.findall(subject)] if "#" in subject or "gh-" in subject else []
    pull = pulls.pop() if pulls else None
    if "revert" in text:
        reverts = [one or other for one, other in _REVERTS.findall(text)]
        # The subject quotes that of the commit which is undone, with its "fixes #5".
        if subject.startswith('revert "'):
            quoted = _PULL.findall(subject.rpartition('"')[0])[-1:]
            reverts = reverts or [f"#{one or other}" for one, other in quoted]
            return Commit(oid, parents, at, change, None if subject.endswith('"') else pull, reverts=tuple(reverts))
        if reverts:
            return Commit(oid, parents, at, change, pull, closed_issues(text, repository), reverts=tuple(reverts))
    copies = [f"#{number}" for number in pulls]
    if "pick" in text or "backport" in text or "back-port" in text or " upstream" in text:
        copies += [one or other for one, other in _COPIES.findall(text)]
    return Commit(oid, parents, at, change, pull, closed_issues(text, repository), tuple(copies))


def closed_issues(text: str, repository: str) -> tuple[int, ...]:
    """Give the issues of a repository that a text would close. Both are in lower case."""
    if not ("fix" in text or "close" in text or "resolve" in text):
        return ()
    return tuple(int(number) for name, url, number in _CLOSES.findall(text) if (name or url) in ("", repository))
