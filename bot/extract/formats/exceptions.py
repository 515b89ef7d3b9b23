"""Exception lines, which several formats share."""

import re

from bot.extract.document import Line
from bot.extract.model import Role
from bot.extract.scan import Block
from bot.extract.signals import class_name

_ENDING = r"(?:Error|Exception|Exit|Interrupt|Warning|Iteration|Timeout|NotFound|DoesNotExist|Failure|ExceptionGroup)"
# KeyError: 'a'    torch.distributed.DistBackendError: NCCL error    AssertionError    RayTaskError(KeyError): ...
PYTHON_EXCEPTION = re.compile(
    rf"(?:E\s+|Exception Type: )?\.?(?P<kind>(?:[\w<>]++\.)*\w*{_ENDING})"
    r"(?:\(\w+\))?"
    r"(?:\.?:\s*(?P<message>.*)| at /\S*$|$)"
)
# socket.timeout: timed out    queue.Empty    Boom: it broke
_ANY_CLASS = re.compile(
    r"(?:E\s+)?(?P<kind>(?:[\w<>]+\.)++\w+(?=: )|(?:[\w<>]+\.)*+_?[A-Z]\w*[a-z]\w*|error(?=: ))"
    r"(?::\s+(?P<message>.*)|:?$)"
)
_MARKERS = re.compile(r"[\^~ ]+$|\[Previous line repeated|\.\.\.<\d+ lines>\.\.\.")
_CHAINED = re.compile(r"During handling of the above|The above exception was the direct")
_PYTHON_FILE = re.compile(r'File "[^"]+(?:\.py|>)"')
_LONGEST_NESTED = 80
TRACEBACK = re.compile(r"Traceback \((?:most recent call|innermost) last\)")
PYTHON_BOUNDARY = re.compile(rf".{{0,200}}?{TRACEBACK.pattern}|{_CHAINED.pattern}|{PYTHON_EXCEPTION.pattern}")


def is_source(text: str) -> bool:
    return not (PYTHON_BOUNDARY.match(text) or _MARKERS.match(text) or text.startswith('File "'))


def python_exception(block: Block, within: int) -> tuple[str | None, str | None, int]:
    """Return the class and the message of the exception below a traceback, and the index after its line."""
    lines = block.lines
    unusual: tuple[int, re.Match[str]] | None = None
    for place in range(block.end, min(block.end + within, len(lines))):
        text = lines[place].text
        if (nested := _nested(lines, place)) is not None:
            return _exception(block, *nested)
        if lines[place].taken or text.startswith('File "') or TRACEBACK.search(text) or _CHAINED.match(text):
            break
        if found := PYTHON_EXCEPTION.match(text):
            # Past an exception with an unusual name, a usual one is part of its message or of other output.
            return _exception(block, *(unusual or (place, found)))
        above = lines[place - 1].text
        if not unusual and (place <= block.end + 1 or _MARKERS.match(above) or above.endswith(")")):
            found = _ANY_CLASS.match(text)
            unusual = (place, found) if found and (found["message"] or place > block.end) else None
    return _exception(block, *unusual) if unusual else (None, None, block.end)


def python_role(block: Block) -> Role:
    return "consequence" if block.above(_CHAINED, 4) else "fault"


def _nested(lines: list[Line], place: int) -> tuple[int, re.Match[str]] | None:
    """Find the real message of an exception whose text starts with a stack of its own and ends in the same class."""
    header = lines[place].text
    if not (header.endswith(":") and (outer := PYTHON_EXCEPTION.match(header))):
        return None
    for below in range(place + 1, min(place + _LONGEST_NESTED, len(lines))):
        text = lines[below].text
        if (found := PYTHON_EXCEPTION.match(text)) and found["message"]:
            return (below, found) if class_name(found["kind"]) == class_name(outer["kind"]) else None
        if _PYTHON_FILE.match(text) or _CHAINED.match(text) or lines[below].fenced != lines[place].fenced:
            break
    return None


def _exception(block: Block, place: int, found: re.Match[str]) -> tuple[str, str, int]:
    kind, message = class_name(found["kind"]), found["message"] or ""
    # Two processes that write at once repeat the name.
    message = message.removeprefix(kind).lstrip(": ")
    following = [line.text for line in block.lines[place + 1 : place + 5]]
    introduces = found[0].endswith((":", "error(s) found."))
    if following and introduces and is_source(following[0]) and any(map(str.isalpha, following[0])):
        message = f"{message} {following[0]}"
    if following and following[0].startswith("Exception Value:"):
        message = following[0].removeprefix("Exception Value:")
    if "Last error:" in following[:-1]:  # NCCL's own account follows its generic one
        message += " Last error: " + following[following.index("Last error:") + 1]
    return kind, message, place + 1
