"""Tell a message that a program printed from one that a person or a script only speaks of."""

import re
from typing import Literal

from bot.knowledge.phrases import squeeze

Use = Literal["output", "sentence", "passing"]

# if "CUDA out of memory" in str(error):   or   # avoids Cannot re-initialize CUDA ...
_CODE = re.compile(
    r"""^\W{0,8}(?:if|elif|assert|raise|except|print|with|grep|return)\b.*["']|["']\s+(?:not\s+)?in\s+(?:str\(|e\w*\b)"""
    r"""|^\s*\w+\s*\+?=\s*[(\[]?f?["']|\.(?:contains|includes|search|match|startswith)\("""
)
_PERSONAL = re.compile(
    r"(?i)\b(?:i|we|my|our|me|it|its|this|that|the|a|an|there|they|get|gets|got|see|saw|unlike|similar|no|not|after)\b"
)
# Words before a message which say that it is not the reporter's problem.
_ASIDE_BEFORE = re.compile(
    r"(?i)\b(?:unlike|similar to|different from|unrelated to|instead of|rather than|no longer|used to|previously"
    r"|earlier|at first|originally|initially|ruled out|to avoid|to prevent|such as|for example|e\.g\."
    r"|(?:fixed|solved|resolved|worked around|got past|got rid of|fixing|solving)(?: the| an?| my)?\W*$"
    r"|(?:not|n't|never|no|without)(?: (?:a|an|the|any|same|as|usual|known|about|see|seen|get|got|getting|have|hit"
    r"|show|shows|print|prints|say|says|related|to|like|look|sign|of|message|error|issue|problem|caused|by))*\W*$)"
)
_ASIDE_AFTER = re.compile(
    r"(?i)\b(?:(?:is|was|are|were|now|already|since|been) (?:gone|fixed|solved|resolved|unrelated|harmless)|went away"
    r"|(?:I|we) (?:have |had )?(?:fixed|solved|resolved)|no longer (?:appears|happens|occurs|shows)|any ?more"
    r"|(?:never|does not|doesn't) (?:appears?|shows?)|(?:a )?(?:different|separate) (?:issue|problem|bug))\b"
)
_NEAR = 200


def use_of(line: str, start: str) -> Use:
    """Tell how a line uses the message that begins with `start`, which has been through `squeeze`.

    >>> [use_of(line, "outofmemory") for line in ("Error: out of memory", "I get out of memory", "Not out of memory")]
    ['output', 'sentence', 'passing']
    """
    before, rest = _split(line, start)
    if _CODE.search(before[-_NEAR:] + rest[: 2 * _NEAR]):
        return "passing"
    lead_in = re.split(r"[.!?]\s+(?=[A-Z])", before[-_NEAR:])[-1]
    if _ASIDE_BEFORE.search(lead_in):
        return "passing"
    quoted = before.rstrip().endswith(("`", '"', "“"))
    if not quoted and not _PERSONAL.search(lead_in):
        return "output"
    return "passing" if _ASIDE_AFTER.search(rest[: 2 * _NEAR]) else "sentence"


def _split(line: str, start: str) -> tuple[str, str]:
    """Split the line where the message starts. The message may run on into the next line."""
    squeezed = squeeze(line)
    at = squeezed.find(start)
    if at < 0:
        at = next((len(squeezed) - size for size in range(len(start), 0, -1) if squeezed.endswith(start[:size])), 0)
    cut = 0
    for step in (65536, 256, 1):  # the longest prefix that holds nothing of the message
        while cut < len(line) and (size := len(squeeze(line[cut : cut + step]))) <= at:
            cut, at = cut + step, at - size
    return line[:cut], line[cut:]
