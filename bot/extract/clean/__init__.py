"""Remove the markup, prefixes and wrapping that pasting adds to tool output, before any parser sees it."""

from bot.extract.clean.breaks import LONGEST_LINE, mend_wrapped, shorten, split_glued, unescape
from bot.extract.clean.landmarks import Landmarks
from bot.extract.clean.markup import count_images, plain_lines
from bot.extract.clean.prefixes import strip_prefixes
from bot.extract.clean.streams import untangle
from bot.extract.document import Document


def clean(text: str, origin: str = "body", *, attached: bool = False) -> Document:
    r"""Return the lines of `text` as the tools printed them.

    >>> [line.text for line in clean("> ```\n> [rank0]: \x1b[31mKeyError: 'a'\x1b[0m\n> ```").lines]
    ["KeyError: 'a'"]
    """
    landmarks = Landmarks()
    lines = untangle(strip_prefixes(unescape(plain_lines(text)), landmarks))
    lines = mend_wrapped(split_glued(lines, landmarks))
    whole = "\n".join([line.text for line in lines])
    for line in lines if len(whole) > LONGEST_LINE else ():
        line.text = shorten(line.text)
    return Document(lines, whole, origin, count_images(text), attached)
