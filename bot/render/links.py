"""Links in Markdown that maintainers wrote: signatures, rules and recipes.

A link to an issue leaves a line in that issue's timeline. Posted on every report of a known crash, it would bury the
upstream thread, so such links go through redirect.github.com, which GitHub provides for this purpose.
"""

import re
from urllib.parse import quote, urlsplit

_THREAD = r"https?://(?:www\.|redirect\.)?github\.com/(?P<repo>[\w.-]+/[\w.-]+)/(?:issues|pull|discussions)/(?P<n>\d+)"
_REFERENCE = re.compile(
    r"(?P<code>^(?P<fence>`{3,})[\s\S]*?^(?P=fence)|`[^`\n]*`)"
    r"|(?P<link>\[[^\[\]\n]*\]\([^()\s]*\))"
    rf"|<?(?P<url>{_THREAD}(?:[/#][\w/#-]*)?)>?"
    r"|(?<![\w./-])(?P<short>[\w.-]+/[\w.-]+)#(?P<number>\d+)\b",
    re.MULTILINE,
)


def without_backlink(url: str) -> str:
    return (
        re.sub(r"//(?:www\.)?github\.com/", "//redirect.github.com/", url, count=1) if re.match(_THREAD, url) else url
    )


def quiet_url(url: str | None) -> str:
    """Give an issue's address by way of GitHub's redirect, or nothing on a host that has none."""
    quiet = without_backlink(url or "")
    return quiet if quiet != url else ""


def source_link(source: str) -> str | None:
    """Make a short Markdown link to a web address; None for a source that is none.

    >>> source_link("https://github.com/pytorch/pytorch/pull/128212")
    '[pytorch PR 128212](https://redirect.github.com/pytorch/pytorch/pull/128212)'
    """
    if not re.fullmatch(r"https?://[\w.:-]+(?:[/?#]\S*)?", source):
        return None
    if thread := re.match(_THREAD, source):
        noun = "PR" if "/pull/" in source else "discussion" if "/discussions/" in source else "issue"
        label = f"{thread['repo'].split('/')[1]} {noun} {thread['n']}"
    else:
        label = (urlsplit(source).hostname or "source").removeprefix("www.")
    return f"[{label}]({quote(without_backlink(source), safe=':/?#=&%+,;~')})"


def quiet_links(markdown: str) -> str:
    """Give the same Markdown, with each reference to an issue elsewhere as a link that leaves no backlink.

    >>> quiet_links("see a/b#7, not `a/b#7`")
    'see [b issue 7](https://redirect.github.com/a/b/issues/7), not `a/b#7`'
    """
    return _REFERENCE.sub(_quiet, markdown)


def _quiet(match: re.Match[str]) -> str:
    if match["link"]:
        label, _, url = match["link"].partition("](")
        return f"{label}]({without_backlink(url)}"
    if match["code"]:
        return match[0]
    return source_link(match["url"] or f"https://github.com/{match['short']}/issues/{match['number']}") or match[0]


def issue_url(repository_url: str | None, number: int) -> str | None:
    """Give an issue's address, or None unless the repository has a plain web address."""
    if repository_url and re.fullmatch(r"https?://[\w.:-]+(?:/[\w.-]+)*/?", repository_url):
        return f"{repository_url.rstrip('/')}/issues/{number}"
    return None
