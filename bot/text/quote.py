"""Quote a reporter's message or title in public, with its fixed words and without its values.

A reporter can edit a leaked password out of their issue, but not out of our comment, and no pattern knows every
password. So a word is repeated only if it is known to be safe.
"""

import re
from functools import cache
from pathlib import Path

from bot.text.redact import REDACTED, redact

GAP = "…"

_LONGEST = 2000
# What stands where a runtime's message names a piece of code.
_NAMED = re.compile(
    r"""(?:attribute|module(?: named)?|import name|' from|^name|keyword argument|reading|method) ['"`][\w.]+['"`]"""
    r"|'[\w.]+' object|undefined symbol: \w+"
)
# name=X    name = 'X Y'    name=(X, Y), but not name=None or name=2
_VALUE = re.compile(
    r"""(?<![=!<>])= ?(?![= ]|(?:None|True|False|-?\d{1,3})(?:[,)\]]|\s|$))(?:[(\[{].*?(?:[)\]}]|$)|(['"]).*?\1|\S+)"""
)
_OPENING, _CLOSING = "([{<'\"`*", ")]}>'\"`*,.:;!?"
_CODE = re.compile(
    r"[A-Z][A-Za-z]*(?:Error|Exception|Warning)|[A-Za-z_]\w*(?:::~?[A-Za-z_]\w*)+|[A-Za-z_][\w.]*\(\)"
    r"|[v-]?\d{1,3}(?:\.\d{1,3}){0,2}|[a-z]|[-=!<>&|%/+*#]{1,3}|(?i:b?float|u?int|utf-?|[fb][pf]|sm_|x|arm|c)\d{1,3}"
)
_FILE = re.compile(
    r"(?P<folder>[^@=]*[/\\])?(?P<name>[\w+.-]+\.(?:c|cc|cpp|cuh?|h|hpp|mm?|rs|go|py[dx]?|js|ts|java|cs|rb|dll|dylib"
    r"|so(?:\.\d{1,3})*)(?::\d{1,6}){0,2})"
)
_ENDING = re.compile(r"(?<=[A-Za-z])(?:[_-]\d{1,2}(?:\.\d{1,3}){1,2}|['’][st])$")  # GLIBC_2.32    can't
_PARTS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^_.'()-]")


def fixed_words(text: str) -> str:
    """Keep common words, names in code, files, versions and small numbers, and leave a gap for all else.

    >>> fixed_words("cannot connect as scott/tiger@db with auth=('ann', 'open'), see /home/ann/app/db.py:12")
    'cannot connect as … with auth=…, see …/db.py:12'
    """
    line = redact(" ".join(text[:_LONGEST].split())).replace(REDACTED, GAP)
    names = {word for found in _NAMED.finditer(line) for word in re.findall(r"[\w.]+", found[0])}
    kept: list[str] = []
    for chunk in _VALUE.sub(f"={GAP}", line).split():
        word = chunk.lstrip(_OPENING).rstrip(_CLOSING)
        before, _, after = chunk.partition(word) if word else (chunk, "", "")
        # A label that is not understood may say "password".
        is_labelled = bool(kept) and kept[-1].endswith(f"{GAP}:")
        shown = word if word in names else GAP if is_labelled and word.isalpha() else _shown(word, after)
        kept.append(f"{before}{shown}{after}")
    return re.sub(rf"{GAP}(?:[,:]? {GAP})+", GAP, " ".join(kept))


def _shown(word: str, after: str) -> str:
    if file := _FILE.fullmatch(word):
        return f"{GAP}/{file['name']}" if file["folder"] else word
    if _CODE.fullmatch(word) or (after.startswith(")") and _CODE.fullmatch(f"{word})")):
        return word
    if "=" in word.strip("=") or "(" in word:
        return "".join(piece if piece in "=(" else _shown(piece, "") for piece in re.split(r"([=(])", word))
    unknown = [part for part in _PARTS.findall(_ENDING.sub("", word)) if part.lower() not in _vocabulary()]
    # One word of a name in snake case may be the project's own.
    is_name = re.fullmatch(r"_*[a-z]+(?:_[a-z]+)+_*|[A-Z]+(?:_[A-Z]+)+", word) and len(unknown) == 1
    return word if not unknown or is_name else GAP


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("vocabulary.txt").read_text(encoding="utf-8").split())
