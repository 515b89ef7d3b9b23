"""What the reporter's own words say: that something crashed or hung, or that this is a wish or a question."""

import re

from bot.extract.document import lower, spans_with
from bot.extract.fatal_lines import FatalLine
from bot.extract.formats.exceptions import class_name
from bot.extract.literals import ByLiteral
from bot.extract.signals import FAULTS, signal_name

_REQUEST_TAG = re.compile(
    r"(?i)^\W*(?:feat(?:ure)?(?: ?request)?|fr|rfc|proposal|suggestion|enhancement|idea|docs?|documentation|tracking"
    r"|meta|epic|task)\s*[\]:)(-]|\bfeature[ -]request\b|\btracking issue\b"
)
_IMPERATIVE = re.compile(
    r"(?i)(?:\[[^\]]*\]\s*|[\w ]{1,20}: )?(?:please )?(?:add|allow|support|implement|provide|expose|document|introduce"
    r"|consider|enable|improve|offer|integrate|make it possible|ability to|option to|should we|would it be"
    r"|raise|throw|catch|handle|rename|deprecate|better|clearer|turn on|use(?! after))\b"
)
# "Add button crashes the app" only starts like a wish.
_COMPLAINT = re.compile(
    r"(?i)(?<! for )(?<! of )(?<! on )(?<! from )(?<! about )(?<! native )"
    r"\b(?:crash(?:es|ed)|segfaults|panics|causes|fails|failed|raises|throws|results in|leads to)\b"
)
_REQUEST_BODY = re.compile(
    r"(?m)^\W{0,8}(?:suggestion|proposal|feature request|the feature, motivation|is your feature request"
    r"|describe the (?:solution|feature))\b"
)
_REQUEST_WORDS = ("suggestion", "proposal", "feature", "describe the solution")

_FAULT = (
    r"\bseg(?:ment(?:ation)?)?[ _-]?(?:fault(?:s|ed|ing)?|violation|error)\b|\bsig(?:segv|abrt|bus|ill|fpe|kill)\b"
    r"|\bsegv\b|\bbus error"
    r"|\billegal (?:hardware )?instruction|\baccess[ _]violation|\bexc_bad_access"
    r"|\b(?:0x)?c0000(?:005|0fd|374|409|01d)\b|\bfloating point exception"
    r"|\bcore[ -]?dump(?:ed|s\b(?= (?:when|on|in|at|with|after)))|\bdump(?:s|ed) core\b"
)
_CRASH = (
    r"\bcrash(?:es|ed|ing)\b|\bpanic(?:s|ked|king)\b(?! *\()|\boom.?killed"
    r"|\b(?:an?|the|this|same|following|random|hard|app|application) crash\b"
    r"(?! (?:report|log|dump|hand|course|test|recov|analy))"
    r"|\b(?:will|and|to|it|app) crash\b(?! (?:report|log|dump))|\b(?:kernel|worker|process) (?:has )?(?:died|dies)\b"
    r"|\b(?:process|program|script|job|training|server|worker|container|pod|app) (?:\w+ ){0,2}?"
    r"(?:gets?|got|getting|being|was|is) (?:\w+ly )?killed\b(?! (?:by (?:me|the user)|with|via|using|manually"
    r"|externally))"
    r"|\b(?:kernel|runtime|session) (?:(?:just|always|\w+ly) )?"
    r"(?:keeps (?:dying|restarting)|restarts (?:itself|automatically|when|every|each|with))"
    r"|崩溃|崩潰|闪退|クラッシュ|크래시|\babst[uü]rz|\bstürzt\b|вылета|\bкраш"
)
_IN_PROSE = re.compile(rf"(?P<fault>{_FAULT})|{_CRASH}")
_IN_TITLE = re.compile(
    rf"(?P<fault>{_FAULT}|\bcore[ -]?dump|\bdouble[ -]free|\bheap corruption)|{_CRASH}"
    r"|(?<!anti-)\bcrash\b(?![ -](?:report(?:er|ing|s)|logging|hand|course|test|recov|analy|safe|consist))"
    r"|(?<!should )\bpanic(?=:| (?:in|on|when|at|while|with|during|after|if|from|due)\b|$)|\baborts\b"
    r"|\b(?:unhandled|uncaught|fatal) exception"
    r"|\binternal compiler error|\bstack ?overflow\b(?!\.| (?:question|answer))|\bassertion fail|\bforce[ -]close"
)
_ACRONYM = re.compile(r"\bICEs?\b(?! (?:[Cc]andidate|[Ss]erver|[Cc]onnection|[Rr]estart))|\bNPE\b")
_EXCEPTION_IN_TITLE = re.compile(r"(?<![\w.])((?:\w++\.)*+[A-Z]\w*[a-zSOF](?:Error|Exception))\b(?::\s*(.*))?")
_RAISED = re.compile(
    r"(?i)\b(?:when|while|on|in|after|during|with|at|if|from|raise[sd]|throws?|thrown|gives?|causes?|get(?:ting)?"
    r"|unexpected)\b"
)
_CLUES = (
    "seg|sigab|sigbu|sigil|sigfp|sigki|bus error|illegal |violation|exc_bad|c0000|dump"
    "|crash|panick|panics|killed| die| dying| restart|崩|闪退|クラッシュ|크래시|stürz|absturz|вылета|краш"
)
_WORDS = ByLiteral((word, None) for word in _CLUES.split("|"))
# Just before the word, these make it something that did not happen.
_UNREAL = re.compile(
    r"(?:\b(?:no|not|never|without|cannot|avoids?|avoiding|prevents?|preventing|would|could|might|may|should"
    r"|instead of|rather than|in case(?: of)?|used to)"
    r"|n[o'’]t)\b(?: [\w'’]+){0,3} $"
)
# These make it a crash in general: "if a worker crashes", "a handler for segfaults", "restart after a crash".
_GENERAL = re.compile(
    r"\b(?:(?:if|unless|whether) (?:an?|the|it|some\w*|your?)(?: \w+){0,2}|(?:when|whenever|after) an?(?: \w+){0,2}"
    r"|about|against|upon|on|after|event of|catch(?:ing)?|handl(?:e|ing)|detect(?:ing)?|diagnos(?:e|ing)"
    r"|surviv(?:e|ing)) $"
)
_WISH = re.compile(
    r"\b(?:would|'d) (?:be (?:\w+ )?(?:nice|great|good|useful|helpful|cool)|like to (?:have|see|propose|request))\b"
)
_INSTRUCTION = re.compile(r"^\W*(?:\[[ xX]\]|(?:if|for|in case)\b.{0,200}\b(?:please|attach|include|provide|paste)\b)")
_HANG = re.compile(
    r"\b(?:hang(?:s|ing)?|hung|dead-?lock(?:s|ed)?|stuck|freez(?:es?|ing)|frozen?|stalls?"
    r"|never (?:returns|finishes)|unresponsive)\b|卡住|卡死"
)


def is_request(title: str, prose: str) -> bool:
    """Whether the issue is a wish, a task or a proposal. It may well speak of crashes, and show a sample of one."""
    title = title[:300]
    if _REQUEST_TAG.search(title) or (_IMPERATIVE.match(title) and not _COMPLAINT.search(title)):
        return True
    opening = lower(prose[:2000])
    return any(word in opening for word in _REQUEST_WORDS) and bool(_REQUEST_BODY.search(opening))


def speaks_of_hang(title: str, prose: str) -> bool:
    return bool(_HANG.search(lower(f"{title[:300]}\n{prose[:3000]}")))


def said_in_title(title: str) -> FatalLine | None:
    """Return the crash that a title tells of.

    >>> said_in_title("Segfault on start").kind, said_in_title("Don't use the crash reporter")
    ('SIGSEGV', None)
    """
    title = title[:500]
    lowered = lower(title)
    told = [found for found in _IN_TITLE.finditer(lowered) if not _is_unreal(lowered, found.start(), in_title=True)]
    if fault := next((found for found in told if found["fault"]), None):
        return _fault(fault[0], title)
    exception = _EXCEPTION_IN_TITLE.search(title)
    if exception and (exception[2] or _RAISED.search(title) or exception[0] == title or told):
        return FatalLine(class_name(exception[1]), exception[2] or title)
    if told or _ACRONYM.search(title):
        return FatalLine("panic" if told and told[0][0].startswith("panic") else None, title)
    return None


def said_in_prose(prose: str) -> FatalLine | None:
    """Return the crash that the text tells of. One with a signal is preferred."""
    lowered = lower(prose)
    vague = None
    for start, place, end in sorted(
        span for word, _ in _WORDS.present(lowered) for span in spans_with(lowered, word, most=20)
    ):
        start, end = max(start, place - 300), min(end, place + 300)
        if _INSTRUCTION.match(lowered[start:end]):
            continue
        for found in _IN_PROSE.finditer(lowered, start, end):
            if not _is_unreal(lowered, found.start(), in_title=False):
                if found["fault"]:
                    return _fault(found[0], prose[start:end])
                vague = vague or FatalLine(None, prose[start:end])
    return None if vague and _WISH.search(lowered) else vague


def _fault(word: str, line: str) -> FatalLine:
    kind = "SIGSEGV" if word.startswith("seg") else signal_name(word.upper())
    return FatalLine(kind, line, native=kind in FAULTS or kind is None)


def _is_unreal(text: str, place: int, *, in_title: bool) -> bool:
    before = text[max(place - 60, 0) : place]
    if _GENERAL.search(before) and not text.startswith(("sig", "0x", "c0", "exc_"), place):
        return True
    unreal = _UNREAL.search(before)
    # In a title, "should not crash" and "may crash" report one.
    return unreal is not None and not (in_title and not unreal[0].startswith(("without", "no ", "in case")))
