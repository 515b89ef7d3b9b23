"""R's tracebacks: its own, and those of rlang, RStudio, Shiny and Jupyter."""

import re
from collections.abc import Iterator
from itertools import pairwise

from bot.extract.document import Document
from bot.extract.model import Frame, Trace
from bot.extract.scan import Block, Match, blocks, line_number
from bot.extract.signals import signal_name

# 8: inner(y) at a.R#2    3. └─shop::total(x)    51: renderPlot [app.R#12]
_FRAME = re.compile(
    r"(?P<number>\d{1,3})[:.] +[│├└─|+\\ -]*+(?:(?P<function>`[^`]+`|[A-Za-z.][\w.]*+(?::::?(?:[\w.]++|`[^`]+`)"
    r"|\$[\w.$]++)?)"
    r"(?:\(| \[|$| \(local\) )|\(function|[\w.]+(?:\(.*\))? (?:%>%|\|>) |<Anonymous>)"
)
_PLACE = re.compile(r"(?: at |\[)(?P<file>[^\s#]+)(?:#|:)(?P<line>\d+)(?::\d+)?\]?$")
_ERROR = re.compile(r"^(?:Warning: )?Error(?: in (?P<call>.+?) ?)?:(?: +(?P<message>.*))?$")
_CAUGHT = re.compile(r"\*\*\* caught (?P<what>[a-z ]+) \*\*\*")
_HEADER = re.compile(r"^(?:Traceback:|Backtrace:|▆|█)$|traceback\(\)|last_trace\(\)")
_CALLS = re.compile(r"Calls: (?P<calls>\S+(?: (?:->|\.\.\.) \S+)*)$")


def find(document: Document) -> Iterator[Trace]:
    for run in blocks(document, _FRAME, gap=4, stop=_HEADER):
        block = _counted(run)
        caught, error = block.above(_CAUGHT, 4), block.above(_ERROR, 14)
        first, last = int(block.matches[0]["number"]), int(block.matches[-1]["number"])
        headed = block.above(_HEADER, 2)
        if not (caught or (headed and (error or len(block.matches) > 1)) or (error and first > last)):
            continue
        frames = block.frames()
        for frame, match in zip(frames, block.matches, strict=True):
            if where := _PLACE.search(match.string):
                frame.file, frame.line = where["file"], line_number(where["line"])
        # The calls are numbered from the outermost, except after a signal.
        yield block.trace(
            "r",
            frames,
            kind=signal_name(caught["what"]) if caught else None,
            message=None if caught else _message(block, error),
            outermost_first=first < last and not caught,
        )
    for block in blocks(document, _CALLS, gap=0, first=_CALLS):
        if error := block.above(_ERROR, 6):
            frames = [Frame(name) for name in block.matches[0]["calls"].split()[::2]]
            yield block.trace("r", frames, message=_message(block, error), outermost_first=True)


def _counted(run: Block) -> Block:
    """Keep the lines whose numbers go one way, without the numbered prose that may follow."""
    numbers = [int(match["number"]) for match in run.matches]
    rises = [above < below for above, below in pairwise(numbers)]
    count = next((place for place, rise in enumerate(rises) if rise != rises[0]), len(rises)) + 1
    return Block(run.lines, run.places[:count], run.matches[:count])


def _message(block: Block, error: Match | None) -> str | None:
    """Return an error's message, which R puts on the next line when the call is long."""
    if not error or error["message"]:
        return error and error["message"]
    texts = [line.text for line in block.preceding(14)]
    return "".join(texts[texts.index(error.string) + 1 :][:1]).removeprefix("! ")
