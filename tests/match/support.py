"""Small reports for the matching tests, read by the real extractor."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache

from bot.match.index import Index
from bot.report import Report
from tests.support.profiles import triager

START = datetime(2025, 1, 1, tzinfo=UTC)


def traceback(error, *functions, package="shop"):
    """The functions go innermost first."""
    frames = [f'  File "/srv/{package}/{name}.py", line 7, in {name}\n    step()' for name in reversed(functions)]
    return "\n".join(["```", "Traceback (most recent call last):", *frames, error, "```"])


def backtrace(*functions, build=0):
    frames = [f"#{at}  0x00007f3a{0x4000 + 0x135 * at + build:08x} in {name} ()" for at, name in enumerate(functions)]
    return "\n".join(["```", "Program received signal SIGSEGV, Segmentation fault.", *frames, "```"])


COUPON = traceback("KeyError: 'coupon_id'", "apply_discount", "price_basket", "checkout")
FONT = backtrace("glyph_cache_evict", "shape_run", "layout_paragraph", "paint_page")


def issue(number, body, title="It crashes", day=None, **fields):
    return Report(title, body, number, START + timedelta(days=number if day is None else day), **fields)


def printed(report, model=True):
    return replace(_printed(report, model))


@cache
def _printed(report, model):
    return triager(model=model).analyse(report).fingerprint


def index_of(*reports, model=True):
    index = Index()
    for report in reports:
        index.add(printed(report, model))
    return index


def best_match(earlier, later, titles=("It crashes", "It crashes")):
    return index_of(issue(1, earlier, titles[0])).search(printed(issue(2, later, titles[1])))[0]
