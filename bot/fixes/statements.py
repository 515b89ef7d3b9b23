"""Read what maintainers say of an issue's fix: that a version has it, or that it did not work."""

import re
from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from bot.extract.facts import phrases, table
from bot.fixes.commands import corrections_of, parse, without_hidden
from bot.fixes.tags import named_versions
from bot.report import Comment
from bot.text.packages import package_name
from bot.text.versions import Release

VERSION = r"(?:v?\d+(?:\.\d+)+(?:[-.]?(?:a|b|rc|alpha|beta)\.?\d+)?|b\d{3,9})"
LONGEST_COMMENT = 5000

# Fixed in 1.4.3 | resolved as of widgets v1.4.3 and 1.5.1 | the fix was released in version 1.4.3 | fixed by #7 in 1.4
_FIXED_IN = re.compile(
    r"(?i)\b(?:fixed|resolved|solved|addressed|fix (?:is|was|has been|has|will be|went)(?: \w+){0,2}?)"
    r"(?: (?:this|it|now))?(?: (?:by|in|with|via) #\d+,?(?: (?:and |which is |which was )?(?:released|shipped))?)?!?"
    r" (?:in|on|with|as of|since) (?:the )?(?:(?:latest |next )?(?:version|release),? )?(?:(?P<name>[a-z][\w.-]*) )??"
    rf"(?P<versions>{VERSION}(?:(?:,|,? and|,? and backported to) {VERSION}){{0,5}})(?!\w|\.\w)"
    r"(?: of (?P<owner>[\w.-]*\w))?"
)
_REFERENCE = re.compile(r"(?<!\S)\S+(?:#|/issues/)\d+")  # whose name may hold any word
_SENTENCE = re.compile(r"(?<=[.?])\s+|\n")
_NOT_SAID = re.compile(r"(?m)^ {0,3}>.*|~~[^~]+~~")


class Statement(NamedTuple):
    kind: Literal["command", "fixed", "denial"]
    versions: tuple[Release, ...]
    """Those that have the fix or, for a denial, the one that lacks it. A denial may name none."""
    comment: Comment
    says_released: bool = False


def own_words(comment: Comment) -> str:
    """Give a comment's text without what it quotes or strikes out."""
    return _NOT_SAID.sub("", comment.body[:LONGEST_COMMENT]).strip()


def read_statements(comment: Comment, project: Collection[str], *, bare: bool = True) -> Iterator[Statement]:
    """Yield a maintainer's statements in order. With `bare`, a version with no package's name may be the project's."""
    if not comment.by_maintainer or comment.attachment:
        return
    text = re.sub(r"[`*\[]|\]\([^()\s]*\)", "", without_hidden(own_words(comment))).replace("\u2019", "'")
    sentences = _SENTENCE.split(_REFERENCE.sub("#0", text))
    ours = set(map(package_name, project))
    names = {*ours, None} if bare and not _blames_another(sentences, ours) else ours
    says_released = bool(phrases("fixes", "is_out").search(text) and not phrases("fixes", "is_coming").search(text))
    for sentence in sentences:
        if phrases("fixes", "denial").search(sentence) and not phrases("fixes", "condition").search(sentence):
            yield Statement("denial", named_versions(re.findall(VERSION, sentence.lower())), comment)
        elif (found := _FIXED_IN.search(sentence)) and not phrases("fixes", "doubt").search(sentence):
            whose = found["name"] or found["owner"]
            if (whose and package_name(whose)) in names:
                versions = named_versions(re.findall(VERSION, found["versions"].lower()))
                yield Statement("fixed", versions, comment, says_released)
    if taught := corrections_of(parse(comment.body, "")).fixed_in:
        yield Statement("command", named_versions(taught), comment)


def _blames_another(sentences: list[str], ours: Collection[str]) -> bool:
    """Whether the text lays the fault on other software. Any word that is not an everyday one may be such a name."""
    found = (match for each in sentences for match in phrases("fixes", "blame").finditer(each))
    return any(package_name(it[it.lastindex or 0]) not in {*ours, *table("fixes")["no_package"]} for it in found)
