"""Correct a trace for what is peculiar to one tool. A layout of `signatures/facts/layouts.yml` names its quirk."""

import re
from dataclasses import replace
from itertools import dropwhile, pairwise
from typing import NamedTuple

from bot.extract.facts import table
from bot.extract.formats.exceptions import PYTHON_EXCEPTION
from bot.extract.model import Frame, Trace
from bot.extract.scan import Block, frame_of, line_number
from bot.extract.signals import class_name

_DEATH = re.compile(
    r"(?i)\bsig(?:nal|segv|abrt|bus|fpe|ill)|seg\w* ?fault|terminat|abort|bus error|floating point e|fatal"
)
_TORCH_CAUSE = re.compile(
    r"terminate called after throwing an instance of '(?P<thrown>[^']+)'"
    r"|terminating (?:with|due to) uncaught exception of type (?P<type>[\w:]+): (?P<why>.*)"
    r"|what\(\):\s*(?P<what>.*)"
    r"|(?P<python>[\w.]*(?:Error|Exception)): (?P<message>.*)"
)
_TORCH_RAISED = re.compile(r"\s*(?:Exception raised from .*|C\+\+ CapturedTraceback:)")
_DART_CLASS = re.compile(r"(?P<kind>[\w$]*(?:Error|Exception))\b(?:: )?(?P<message>.*)")
_PHP_SITE = re.compile(
    r"'? ?\b(?:in|at) (?P<file>(?:[A-Za-z]:|phar:)?[^\s:]++)(?::| on line )(?P<line>\d+)\)?(?: Stack trace:)?$"
)
_MOST_RESTORED = 20
_SWIFT_FAILURE = "Swift runtime failure: "


class Context(NamedTuple):
    block: Block
    said: dict[str, str]
    """The text under each name that the banners gave."""
    previous: Trace | None
    """The layout's last trace, apart from those that a banner called a consequence."""


def read_exception_above(trace: Trace, context: Context) -> None:
    """Give a bare native stack the class and the text of the exception whose message it ends."""
    for line in reversed(context.block.preceding(24)) if not trace.kind else ():
        if (found := PYTHON_EXCEPTION.match(line.text)) and found["message"]:
            trace.kind, trace.message = class_name(found["kind"]), found["message"]
            # A Python traceback above shows the same error, nearer to the user's code.
            trace.role = "consequence" if line.taken else "fault"
            return
        if line.taken or _DEATH.search(line.text[:300]):
            return


def read_torch_exception(trace: Trace, context: Context) -> None:
    """Read the C++ or Python exception above PyTorch's frames. Without one, the nearest line is the message."""
    message = nearest = None
    for line in reversed(context.block.preceding(14)):
        cause = _TORCH_CAUSE.search(line.text) if any(word in line.text for word in ("rror", "at", "xcep")) else None
        if cause and (cause["thrown"] or cause["type"]):
            trace.kind, message = cause["thrown"] or cause["type"], message or cause["why"]
        elif cause and cause["what"] is not None:
            message = _TORCH_RAISED.sub("", cause["what"])
        elif cause and not message and not cause.start() and not cause["python"].startswith("nccl"):
            trace.kind, message = class_name(cause["python"]), _TORCH_RAISED.sub("", cause["message"])
            trace.role = "consequence" if line.taken else "fault"
        elif line.taken:
            break
        if trace.kind:
            break
        nearest = nearest or _TORCH_RAISED.sub("", line.text)
    if not (trace.kind or trace.truncated):
        message = message or nearest
    trace.message = (message or "").strip() or None


def read_dart_error(trace: Trace, context: Context) -> None:
    """Split Dart's error into its class and its message. Some errors print no class, and are known by their words."""
    if not (header := context.said.get("header")):
        return
    if not (error := context.said.get("error")):
        # It is on the line below the header, which Flutter wraps and ends with a colon.
        below = dropwhile(lambda text: header not in text, (line.text for line in context.block.preceding(40)))
        error = next((text for above, text in pairwise(below) if above[-1] == ":" != text[-1]), "")
    named = _DART_CLASS.match(error)
    worded = next((kind for words, kind in table("languages")["dart"]["classless"].items() if words in error), None)
    trace.kind = trace.kind or (named["kind"].lstrip("_") if named else worded)
    trace.message = (named["message"] if named else error).strip() or None
    if trace.kind:  # so a warning above it is about something else
        trace.role, trace.warning = "fault", False


def prefer_the_exception(trace: Trace, context: Context) -> None:
    """Take the kind from an uncaught exception, since the abort that Apple reports is only its last step."""
    said = context.said
    if "uncaught" in said and trace.kind in (None, "SIGABRT"):
        trace.kind, trace.message = said["uncaught"], said.get("reason", "").strip() or None
    elif "reported" in said:
        trace.kind = said["reported"]
    elif "thread" not in said:
        read_exception_above(trace, context)


def trust_only_a_signal(trace: Trace, context: Context) -> None:
    """Count lldb's stop reason only if it is a signal, which marks the thread that died even if another is selected."""
    if trace.kind:
        trace.role = "fault"
    else:
        trace.message = None


def blame_the_first_thread(trace: Trace, context: Context) -> None:
    """Make a bystander of a thread that directly follows another, since systemd lists the one that died first."""
    block, said, previous = context
    follows = previous and any(line.taken for line in block.preceding(3))
    if follows and "thread" in said and "process" not in said:
        trace.role = "bystander"


def drop_handler_frames(trace: Trace, context: Context) -> None:
    """Start glog's stack where its `PC:` frame comes again, which is below the signal handler's frames."""
    names = [frame.function for frame in trace.frames]
    if context.block.matches[0].string.startswith("PC: ") and names[0] in names[1:6] and names[0] != "(unknown)":
        del trace.frames[: names.index(names[0], 1)]


def start_at_the_assertion(trace: Trace, context: Context) -> None:
    """Put the place of Zephyr's failed assertion for an innermost frame that has no name."""
    if "file" in context.said and not trace.frames[0].function:
        trace.frames[0] = Frame(file=context.said["file"], line=line_number(context.said["line"]))


def turn_to_the_signal(trace: Trace, context: Context) -> None:
    """Reverse a stack that ends where the signal was caught, as some releases of TVM print it."""
    if (context.block.matches[-1]["file"] or "").endswith("sigaction.c"):
        trace.frames.reverse()


def read_runtime_failure(trace: Trace, context: Context) -> None:
    """Take the message that Swift prints in place of the innermost function."""
    top = next((frame for frame in trace.frames if frame.function is not None), None)
    if top and top.function and top.function.startswith(_SWIFT_FAILURE):
        trace.message, top.function = top.function.removeprefix(_SWIFT_FAILURE), "swift_runtime_failure"


def shift_places_outwards(trace: Trace, context: Context) -> None:
    """Move each place to the next function, since PHP prints where a function was called. The message has the first."""
    inner = Frame()
    if site := _PHP_SITE.search(trace.message or ""):
        trace.message, inner = site.string[: site.start()].strip() or None, frame_of(site)
    for frame in trace.frames:
        (frame.file, frame.line), inner = (inner.file, inner.line), Frame(file=frame.file, line=frame.line)
    if trace.frames[1:] and not trace.frames[0].function and not trace.frames[0].file:
        del trace.frames[0]  # Symfony gives the place of the `throw` on a line of its own


def restore_omitted_frames(trace: Trace, context: Context) -> None:
    """Add what Java's `... 3 more` stands for: the last frames of the exception that this one caused."""
    count, effect = int(context.said.get("omitted", 0)), context.previous
    if effect and 0 < count <= len(effect.frames):
        trace.frames += [replace(frame) for frame in effect.frames[-count:][:_MOST_RESTORED]]
