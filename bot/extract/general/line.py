"""Take any line apart into what a frame may have: an index, an address, a binary, a place in the source and a name."""

import re
from dataclasses import dataclass

from bot.extract.facts import pattern_in, phrasing, table
from bot.extract.model import Frame
from bot.extract.scan import line_number
from bot.extract.symbols import function_name

_PREFIX = pattern_in("prefixes", "before-a-frame")
_LABEL = re.compile(r"[A-Za-z][\w/]{0,40}(?:\( *\d+\))?: +(?=\S)")
_INDEX = re.compile(
    r"(?:[-*>|=]{1,3} *+)?(?:(?:(?i:frame|stack) ?)?[#\[(]? *+(?P<n>\d{1,3})(?:[\])]:?|[:.#>](?!\d)|(?=\s))\s*+)?"
)
_FILE = r"(?:[A-Za-z]:(?=[\\/])|[a-z-]+:/*+)?[^\s\"'`()\[\]<>:,=!]++"
_PLACE = re.compile(
    r"[\"'](?P<quoted>[^\"']{1,400}+)[\"'](?: \(inlined\))?,? (?i:line) (?P<at>\d+)(?:, (?:characters|col"
    r"|column) [\d-]+)?"
    r"|(?:(?<=\()|(?<=^at ))(?P<spaced>(?:/|[A-Z]:\\)[^():]{1,400}+):(?P<row>\d+)(?::\d+)?"
    r"|(?:\bline |(?<=  )(?=\d+  +\S+$))(?P<of>\d+)(?: of |  +)(?P<named>\S+\.\w+)|\(line (?P<only>\d+)\)"
    rf"|(?<![^\s\"'`(\[<,=@!])(?P<file>{_FILE}(?:(?<![\d.])|(?<=\.ps1|\.[fF]\d\d)))(?::| : | ?\((?=\d+(?:,\d+)?\))"
    rf"|[,:]? (?i:line) | @ "
    rf"|#L?)(?P<line>\d++)(?!x"
    rf"|\.\d)(?:[:,] ?\d++)?"
)
_SOURCE = re.compile(r"\.[A-Za-z][a-z0-9]{0,5}(?:\?\S*)?$|[/\\:]")
_BINARY = r"[^\s()\[\]<>`!,]*?\.(?:so(?:\.\d+)*+|dylib|(?i:dll|exe|sys)|pyd|node)(?![\w.])"
_SYMBOL = re.compile(r"(?P<module>[^\s()]++)\((?P<name>.*?) ?\+ ?0x[0-9a-f]+\)")  # libfoo.so(name+0x1c)
_MODULE = re.compile(
    rf"(?<![^\s(\[])(?:(?P<before>[\w.+-]++|<unknown>)[!`](?=\S)|(?P<binary>{_BINARY}|\.?/[^\s()\[\]]++))"
)
_OFFSET = re.compile(
    r"\[?\+ ?(?:0x[0-9a-fA-F]++(?:/0x[0-9a-f]++)?|\d++)(?: bytes)?\]?|\bLine \d+.*|\?+:[\d?]+|\(BuildId: \w+\)"
)
_ADDRESS = re.compile(
    r"(?<![\w=.-])(?:(?:0x|\$)[0-9a-fA-F]{4,16}+|(?=[a-fA-F]*\d)[0-9a-fA-F]{8}(?:`?[0-9a-fA-F]{8}"
    r"|[0-9a-fA-F]{4})?)(?![\w.-])"
)
_OBJECTIVE_C = re.compile(r"[-+]\[[\w()]++ [\w:]++\]")
_SPECIAL = re.compile(r"[\w ,]{0,12}in (<\w+>) *")  # a name in brackets, such as <module>
_QUOTED = re.compile(r"\bin (?:\w+ )?[`']([^']{1,200})'")  # a message may follow
_ALONE = re.compile(r"[\s\0]*(?:pc[\s\0]+)?\((.+)\) *")  # libfoo.so (name+8)
_OWNER = re.compile(r" *\0 +\(([\w .-]+)\) +(?=\w)")  # 0x7ffb1c2d1234 (UnityPlayer) name
_LISP = re.compile(r"\(([\w:*/-]+)[ )]")
_JSON_NAME = re.compile(r'"(?:function|func|symbol|method|s)": ?"([^"]{3,})"')
_JSON_PLACE = re.compile(r'"(?:a|addr\w*|pc|offset|line\w*)": ?"?[0-9]')
_OPENING = re.compile(r"^(?:Error(?= in )|Object|Source|Script) ")
_IN_MODULE = re.compile(r"(?<=[)\]]) +in ([\w.-]+)(?= \(|$)")  # name() in ntdll
_MEMBER = re.compile(r"\.<(\w+)>")  # Cart.<init>, whose brackets are part of the name
_RECEIVER = re.compile(r"\.\(\*?(\w+)\)")
_BRACKET = re.compile(r"[(\[<{]|[)\]}]|(?<!-)>")
_NAME = re.compile(r"[A-Za-z_$~?@][\w$~?@!.:#/\\>*+‹›-]*")
_UNNAMED = re.compile(r"(?i)\?\?|unknown|not available|no symbol|unresolved|anonymous|n/a")
_FILLER = frozenset(table("words")["frame-filler"].split())
_QUALIFIED = re.compile(r"^[^/.]*\w::[\w~]|^_+Z|^[-+]\[\w+.* ")


@dataclass(slots=True)
class Candidate:
    """A line that may be a frame, or one of a frame's two lines."""

    frame: Frame
    index: int | None
    address: bool
    lead: str
    """The word before the frame, such as `at`."""
    called: bool
    """It has a list of arguments, or a place that was left empty."""

    @property
    def located(self) -> bool:
        return bool(self.address or self.frame.file or self.frame.line or self.frame.module)

    @property
    def qualified(self) -> bool:
        """Whether its name can only be a function's."""
        return bool(_QUALIFIED.search(self.frame.function or ""))


def read_line(text: str) -> Candidate | None:
    """Return what a line has of a frame, or None if it has other words besides.

    >>> read_line("[12:00:01][critical] #1: Router::route(int) [0xb78bd5]").frame.function
    'Router::route'
    >>> read_line("io.c:12: the buffer is too small")
    """
    if '{"' in text and (names := _JSON_NAME.findall(text)) and _JSON_PLACE.search(text):
        return Candidate(Frame(names[-1]), None, True, "", True)
    if prefix := _PREFIX.match(text):
        text = text[prefix.end() :]
    elif label := _LABEL.match(text):
        text = text[label.end() :]
    start = _INDEX.match(text)
    if not start or (phrasing("no-frame").search(text) and not _QUOTED.search(text)):
        return None
    frame, text = Frame(), text[start.end() :]
    text = _OPENING.sub("", text)
    lead = text.partition(" ")[0].lower()
    text = _take_module(_take_place(text, frame), frame)
    text, addresses = _ADDRESS.subn(" \0 ", _OFFSET.sub(" ", text))
    if not frame.module and (owner := _OWNER.match(text)):
        frame.module, text = owner[1], text[owner.end() :]
    if start["n"] and (form := _LISP.match(text)):
        text = form[1]
    if frame.module and (alone := _ALONE.fullmatch(text)):
        text = alone[1]
    before, _, after = text.partition("\0")
    if (
        not frame.module
        and len(column := _words(before)) == 1
        and (_words(after) or "<" in after or "\0" in after)
        and "(" not in before
    ):
        frame.module, text = column[0], after  # a binary's name needs no suffix in the column before the address
    index = int(start["n"]) if start["n"] else None
    candidate = Candidate(
        frame, index, bool(addresses), lead if lead in _FILLER else "", text.rstrip().endswith((")", " :"))
    )
    if method := _OBJECTIVE_C.search(text):
        frame.function = method[0]
    elif ">::" in text and text.lstrip("\0 -").startswith("<"):
        frame.function = function_name(text.lstrip("\0 -"))
    elif frame.file and (special := _SPECIAL.fullmatch(text) or _QUOTED.search(text)):
        frame.function = special[1]
    elif words := _words(text):
        # A return type may stand before the name, which is then known by its arguments or its namespace.
        typed = len(words) <= 3 and ("::" in words[-1] or f"{words[-1]}(" in text)
        if not (len(words) == 1 or typed) or not _NAME.fullmatch(words[-1]):
            return None
        frame.function = None if words[-1].startswith("??") else words[-1].replace("‹", "<").replace("›", ">")
    return candidate if frame.function or candidate.located or (index is not None and _UNNAMED.search(text)) else None


def _take_place(text: str, frame: Frame) -> str:
    """Move the line's last place in a source file to the frame, and return the rest."""
    places = [found for found in _PLACE.finditer(text) if not found["file"] or _SOURCE.search(found["file"])]
    if not places:
        return text
    place = places[-1]
    frame.file, frame.line = (
        place["quoted"] or place["spaced"] or place["named"] or place["file"],
        line_number(place["only"] or place["at"] or place["row"] or place["of"] or place["line"]),
    )
    before = text[: place.start()]
    if (
        frame.file and "@" in frame.file and not before.strip() and "/" not in frame.file.partition("@")[0]
    ):  # name@file:12
        before, _, frame.file = frame.file.partition("@")
    return f"{before.removesuffix('@')} {text[place.end() :]}"


def _take_module(text: str, frame: Frame) -> str:
    """Move the binary's name to the frame, and return the rest."""
    if "0x" in text and (symbol := _SYMBOL.match(text)) and symbol["name"][-1:] != ",":
        frame.module = symbol["module"]
        return f"{symbol['name']} {text[symbol.end() :]}"
    if not (module := _MODULE.search(text)):
        if "0x" in text and (named := _IN_MODULE.search(text)):
            frame.module, text = named[1], text[: named.start()]
        return text
    frame.module = _OFFSET.sub("", module["before"] or module["binary"])
    return f"{text[: module.start()]} {text[module.end() :]}"


def _words(text: str) -> list[str]:
    """Return the words outside all brackets, without those that only join a frame's parts."""
    text = _MEMBER.sub(r".‹\1›", _RECEIVER.sub(r".\1", text))
    kept, depth, start = [], 0, 0
    for bracket in _BRACKET.finditer(text):
        if not depth:
            kept.append(text[start : bracket.start()])
        depth = depth + 1 if bracket[0] in "([<{" else max(depth - 1, 0)
        start = bracket.end()
    words = (word.strip("\0`'\"*&,:;.|-@") for word in "".join([*kept, "" if depth else text[start:]]).split())
    return [word for word in words if word and word.lower() not in _FILLER]
