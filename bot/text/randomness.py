"""Tell names, words and numbers from random strings such as keys and generated passwords.

Each character is evidence, in bits, for one or the other: `th` is likelier in a word than by chance, and `qZ7` is not.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from bot.text.bundled import SECRETS, bundled_yaml

_COSTS = bundled_yaml(SECRETS)["letter-costs"].split()
_BY_CHANCE = 4.7
"""The bits that a random letter costs."""
_RANDOM = 13.0
"""The evidence from which a stretch counts as random. `benchmarks/redaction.py` shows what it hides and misses."""
_RANDOM_VALUE = 6.0
"""The same for an option's or a key's value, where a short password is likelier."""
_WORD = -4.0
"""The evidence below which a piece beside a random stretch is plainly a word."""

_CHUNK = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_+/.!@#$%^&*~?-]{6,}")
_SEPARATORS = "_-/."
# A mangled C++ or Rust symbol or a version's commit, a UUID, or a run of letters and digits.
_PIECE = re.compile(
    r"(?P<symbol>(?<![A-Za-z0-9])_{1,2}(?:Z[NLSTZ]?K?(?:St|N)?|RN\w{1,20}?)\d{1,2}[A-Za-z_]\w{3,}"
    r"|(?<=\d\+)g?[0-9a-f]{7,12}\b)"
    r"|(?P<id>(?i:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}))|[A-Za-z0-9]+"
)
_ADDRESS = re.compile(r"0x[0-9a-f]{1,16}|0000[0-9a-f]{4,12}|(?:7f|5[56])[0-9a-f]{10}|\d{1,24}", re.IGNORECASE)
_HEX = re.compile(r"[0-9a-f]{16,}", re.IGNORECASE)
# Sizes, types and targets, such as `fp16`, `8x7B` or `sm90a`.
_SIZE = re.compile(r"[a-z]{0,2}\d{1,4}(?:x\d{1,5})*[a-z]?|(?:fp|gfx|[ew]\d[am])\d\w{0,5}", re.IGNORECASE)
_RUN = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_FOLDER = re.compile(r"(?<![^_/.-])(?:[a-z]{1,6}|[a-z]{0,4}\d{1,3})(?![^_/.-])")
_SHORT = re.compile(r"[a-z]{1,4}\d{0,2}|\d{1,3}")
_BEFORE_VALUE = re.compile(r"""(?:[\w"'] ?=>? ?|["'][:,] ?|\s--?[\w-]+ )b?\\*["']?$""")


def hide_random(text: str, mask: str) -> str:
    """Replace the random stretches of a text, and keep the words around them.

    >>> hide_random("cublasGemmEx failed in /data/q7Zk2Lm9Xc4V/build_fp16.log", "*")
    'cublasGemmEx failed in /data/*/build_fp16.log'
    """

    def hide(chunk: re.Match[str]) -> str:
        is_value = _BEFORE_VALUE.search(text, max(0, chunk.start() - 40), chunk.start())
        return _hidden(chunk[0], mask, _RANDOM_VALUE if is_value else _RANDOM)

    return _CHUNK.sub(hide, text)


@lru_cache(maxsize=4096)
def _hidden(chunk: str, mask: str, limit: float) -> str:
    kept, end = [], 0
    for stretch in _random_stretches(chunk, limit):
        # Folders such as `tmp`, `v0` and `build` at its ends belong to the path.
        inner = [piece for piece in stretch if not _FOLDER.match(chunk, piece.start())] or stretch
        kept.append(chunk[end : inner[0].start()])
        end = inner[-1].end()
    return mask.join([*kept, chunk[end:]])


def _random_stretches(chunk: str, limit: float) -> Iterator[list[re.Match[str]]]:
    """Yield the pieces of each stretch that is random. A stretch ends at a plain word or a symbol."""
    stretch: list[re.Match[str]] = []
    total = peak = 0.0
    for piece in _PIECE.finditer(chunk):
        evidence = _WORD if piece["symbol"] else _RANDOM if piece["id"] else _evidence(piece[0])
        if evidence <= _WORD:
            if peak >= limit:
                yield stretch
            stretch, total, peak = [], 0.0, 0.0
            continue
        gap = chunk[stretch[-1].end() : piece.start()][:2] if stretch else ""
        total = max(0.0, total + sum(-1.0 if char in _SEPARATORS else 3.5 for char in gap)) + evidence
        peak = max(peak, total)
        stretch.append(piece)
    if peak >= limit:
        yield stretch


@lru_cache(maxsize=4096)
def _evidence(piece: str) -> float:
    """Give the evidence, in bits, that a run of letters and digits is random. One very random part is enough."""
    if _ADDRESS.fullmatch(piece) or _SIZE.fullmatch(piece):
        return 0.0
    if _HEX.fullmatch(piece):  # many services' keys are plain hex, and cannot be told from a commit's hash
        return _RANDOM
    whole = run = most = 0.0
    for place, (before, char) in enumerate(pairwise(piece)):
        if before.isdigit() or char.isdigit():
            bits = 0.0 if before.isdigit() == char.isdigit() else 1.5 if char.isdigit() else 3.5
        elif before.islower() and char.isupper():  # a new word, which is seldom as short as one or two letters
            bits = 1.0 if place >= 2 and piece[place - 1].islower() else 3.5
        else:
            bits = int(_COSTS[ord(before.lower()) - 97][ord(char.lower()) - 97]) - _BY_CHANCE
            if before.isupper() and char.isupper():  # an acronym may have any letters
                bits = min(bits, 2.0)
            elif before.isupper() and place and not piece[place - 1].islower():
                bits += 1.5
        whole, run = whole + bits, max(0.0, run + bits)
        most = max(most, run)
    whole += 0.5 * min(8, max(0, len(piece) - 8))  # Length suggests randomness; a real name's words outweigh this.
    runs = _RUN.findall(piece)
    if whole < _RANDOM and sum(each.istitle() for each in runs) >= 3 and len(piece) >= 3.4 * len(runs):
        return _WORD  # CamelCase, with one odd word
    return min(whole, 1.0) if _SHORT.fullmatch(piece) else most if most >= 2 * _RANDOM else whole
