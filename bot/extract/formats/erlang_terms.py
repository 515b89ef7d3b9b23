"""Erlang's stacks as raw terms."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Frame, Trace
from bot.extract.scan import Block, Match, line_number

_ATOM = r"(?:[a-z][\w@]*+|'[^'\n]{1,200}+')"
# {shop,inner,1,[{file,"shop.erl"},{line,3}]}    The arguments may stand for their number, and lines break anywhere.
_TERM = re.compile(
    rf"\{{(?P<module>{_ATOM}),\s*+(?P<name>{_ATOM}),\s*+(?:\d++|\[(?:(?!\{{file,).){{0,400}}?\]),\s*+"
    r"\[(?:\{file,\s*+\"(?P<file>[^\"]++)\"\},\s*+\{line,\s*+(?P<line>\d+)\}|\{error_info|\]\})",
    re.DOTALL,
)
_REASON = re.compile(
    r"\b(?:bad(?:match|arg|arith|fun|arity|map|key|record)|(?:function|case|if|try)_clause|undef|noproc|nocatch"
    r"|system_limit)\b"
)
_LONGEST_TAIL = 120


def find(document: Document) -> Iterator[Trace]:
    text, place, offset = document.text, 0, 0
    for terms in _stacks(text):
        places = []
        for term in terms:
            place, offset = place + text.count("\n", offset, term.start()), term.start()
            places.append(place)
        if any(term["file"] for term in terms) and not document.lines[places[0]].taken:
            reasons = _REASON.findall(text, max(terms[0].start() - 300, 0), terms[0].start())
            frames = [Frame(f"{t['module']}:{t['name']}", None, t["file"], line_number(t["line"])) for t in terms]
            yield Block(document.lines, places, []).trace("erlang", frames, message=reasons[-1] if reasons else None)


def _stacks(text: str) -> Iterator[list[Match]]:
    """Yield the terms of each list. One that follows a `[` starts a new list."""
    terms: list[Match] = []
    for term in _TERM.finditer(text):
        if terms and (term.start() - terms[-1].end() > _LONGEST_TAIL or text[term.start() - 1] == "["):
            yield terms
            terms = []
        terms.append(term)
    if terms:
        yield terms
