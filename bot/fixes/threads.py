"""Find the comments that may answer an issue, by the words in `signatures/facts/answers.yml` and by what followed."""

import math
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import timedelta

from bot.extract.facts import phrases, table
from bot.fixes.commands import without_hidden
from bot.fixes.statements import LONGEST_COMMENT, own_words, read_statements
from bot.report import Comment, Report
from bot.text.quote import fixed_words
from bot.verdict import Answer

_LONGEST_CODE = 15
"""In lines. Longer code is a script, which a reader cannot check at a glance."""
_MOST_COMMENTS = 100
_MOST_SENTENCES = 60
_QUOTATION = 200
_SHORTEST_LAST_WORD = 40
_REPLIES = 3
_NO_OFFER = ("question", "failure", "errand", "output")
_CLOSING = timedelta(days=1)
_NOT_PROSE = re.compile(r"(?m)!\[[^][\n]*\]\([^()\s]*\)|^ *(?:(?i:hi|hello|hey)[ ,]+)?(?:@[\w-]+[ ,.:!]*)+|\*\*")
_LINK = re.compile(r"\[([^\[\]\n]*)\]\([^()\s]*\)")
_SENTENCE = re.compile(r"(?<=[.?!])(?<!\b[ie]\.[eg]\.)[ \t]+|\n")
_CODE = "[code]"


def find_answers(issue: Report, project: Collection[str]) -> Iterator[Answer]:
    """Yield the comments that offer a way out, oldest first."""
    comments, texts, seen = [it for it in issue.comments if not it.attachment][-_MOST_COMMENTS:], [], set[str]()
    for comment in comments:
        # A reply by e-mail repeats earlier comments without marking them as quoted.
        texts.append([each for each in _sentences(comment) if each not in seen])
        seen.update(set(texts[-1]) - {_CODE})
    signs = [_signs(text) for text in texts]
    for place, (comment, text) in enumerate(zip(comments, texts, strict=True)):
        offers = _offers(text)
        closed, written = issue.closed_at, comment.created_at
        is_near = abs(closed - written) <= _CLOSING if closed and written else place >= len(comments) - 2
        is_closing = issue.state == "closed" and is_near
        is_plain = signs[place].isdisjoint(_NO_OFFER)
        is_last_word = is_closing and comment.by_maintainer and is_plain and _has_substance(text)
        if not (offers or is_last_word) or not (comment.by_maintainer or is_harmless(comment.body)):
            continue
        kind, start = next(iter(offers.items()), ("cause", 0))
        if kind == "workaround" or not _is_evidence_of_a_fix(issue, comment, kind, project):
            later = list(zip(comments[place + 1 :], signs[place + 1 :], strict=True))
            features = _features(text, start) | _sequel(issue, comment, later) | dict.fromkeys(offers, 1)
            is_open = issue.state == "open" and not (comment.by_maintainer and kind == "workaround")
            features |= {"closing": is_closing, "open": is_open, "no_offer": not offers}
            yield Answer(issue, comment, kind, _quotation(text, start), features)


def named_answers(teacher: Report, comment_id: str, issues: Iterable[Report]) -> Iterator[Answer]:
    """Yield the comment that a command on `teacher` names, unless someone who is no maintainer has edited it since."""
    anchor = f"#issuecomment-{comment_id}"
    commands = [each for each in teacher.comments if "/crashbot" in each.body.lower() and anchor in each.body]
    given = [it.created_at for it in (*commands[:1], *(it for it in commands if it.by_maintainer)) if it.created_at]
    for issue, comment in ((it, each) for it in issues for each in it.comments if (each.url or "").endswith(anchor)):
        is_edited = given and comment.edited_at and comment.edited_at > max(given)
        if comment.by_maintainer or (is_harmless(comment.body) and not is_edited):
            text = _sentences(comment)
            yield Answer(issue, comment, "named", _quotation(text, next(iter(_offers(text).values()), 0)))


def is_harmless(body: str) -> bool:
    """Tell whether a comment is free of downloads, scripts and advice to switch off security."""
    is_long = len(body) > LONGEST_COMMENT or body.count("\n") - without_hidden(body).count("\n") > _LONGEST_CODE
    return not (is_long or _has("unsafe", _normalised(body)))


def installed_packages(comment: Comment) -> set[str]:
    """Give the names of the packages that a comment's commands install."""
    commands = phrases("answers", "install").findall(_normalised(comment.body).lower().replace("_", "-"))
    return set(re.findall(r"""(?<!\S)['"]?([a-z@][\w@/-]*)""", " ".join(commands)))


def _is_evidence_of_a_fix(issue: Report, comment: Comment, kind: str, project: Collection[str]) -> bool:
    """Tell whether the rules on releases govern a comment: it names one, or tells of a fix that a reopening cancels."""
    reopened, written = issue.reopened_at, comment.created_at
    said = read_statements(replace(comment, by_maintainer=comment.by_maintainer or bool(comment.author)), project)
    is_cancelled = kind == "fixed" and reopened and written and written < reopened
    return bool(is_cancelled) or any(it.kind == "fixed" for it in said)


def _has(name: str, text: str) -> bool:
    """Tell whether the text holds any of the phrases that the data file lists under a name."""
    return bool(phrases("answers", name).search(text))


def _has_substance(sentences: list[str]) -> bool:
    return sum(len(each) for each in sentences if not _has("chatter", each)) >= _SHORTEST_LAST_WORD


def _signs(sentences: list[str]) -> set[str]:
    """Name the kinds of phrase that the sentences hold outside their conditions."""
    text = phrases("answers", "condition").sub("", "\n".join(sentences))
    found = {name for name in (*_NO_OFFER, "success", "thanks", "copy", "abandoned") if _has(name, text)}
    return found | {"question"} if any(each.endswith("?") for each in sentences) else found


def _offers(text: list[str]) -> dict[str, int]:
    """Give the kinds of offer that the sentences make, the most telling first, each with the place of its first."""
    found = ((kind, at) for kind in table("answers")["offers"] for at in reversed(range(len(text))))
    return {kind: at for kind, at in found if _has(kind, text[at]) and _signs([text[at]]).isdisjoint(_NO_OFFER)}


def _features(text: list[str], start: int) -> dict[str, float]:
    """Measure a comment's sentences, of which the one at `start` makes the offer."""
    return dict.fromkeys(_signs(text).intersection(_NO_OFFER), 1.0) | {
        "doubt": _has("doubt", text[start]),
        "concrete": _has("concrete", "\n".join(text[start : start + 2])),
        "length": math.log1p(len(text)) / 2,
    }


def _sequel(issue: Report, comment: Comment, later: list[tuple[Comment, set[str]]]) -> dict[str, float]:
    """Measure the comments that follow one, each given with its signs. Nobody confirms their own advice."""
    replies = [(it, signs) for it, signs in later[:_REPLIES] if not (it.author and it.author == comment.author)]
    confirming = [it for it, signs in replies if "success" in signs and signs.isdisjoint(("failure", "question"))]
    return {
        "confirmed": bool(confirming),
        "vouched": any(it.author and not issue.is_stranger(it) for it in confirming),
        "thanked": any("thanks" in signs and signs.isdisjoint(_NO_OFFER) for _, signs in replies[:1]),
        "refuted": any("failure" in signs for _, signs in later[:_REPLIES]),
        "goes_on": any(signs & {"failure", "copy"} for _, signs in later),
        "abandoned": any("abandoned" in signs for _, signs in later),
        "talk": math.log1p(len(later)) / 2,
    }


def _quotation(text: list[str], start: int) -> str:
    """Give all of a short comment, or else the whole sentences that fit from `start` on."""
    quoted = text if len(" ".join(text)) <= _QUOTATION else text[start:]
    while len(quoted) > 1 and len(" ".join(quoted)) > _QUOTATION:
        quoted = quoted[:-1]
    return fixed_words(line) if _has("private", line := " ".join(quoted)) else line


def _sentences(comment: Comment) -> list[str]:
    """Split a comment's own prose into sentences, leaving out code blocks, quotations, greetings and commands."""
    said = without_hidden(own_words(comment), f"\n{_CODE}\n").replace("\u2019", "'")
    found = map(str.strip, _SENTENCE.split(_LINK.sub(r"\1", _NOT_PROSE.sub("", said))))
    return [each for each in found if each and not each.startswith("/crashbot")][:_MOST_SENTENCES]


def _normalised(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
