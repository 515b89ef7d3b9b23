"""Render the bot's own pages and lists from Jinja templates. A reply's templates run in the `sandbox` instead."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from bot.render import safe
from bot.text.quote import fixed_words
from bot.text.words import count


def render_view(package: str, name: str, /, **values: Any) -> str:
    """Render a file of the package's `pages/` folder. Only HTML is escaped by itself: elsewhere, use a filter."""
    return _environment(package).get_template(name).render(values)


@cache
def _environment(package: str) -> Environment:
    environment = Environment(
        loader=PackageLoader(package, "pages"),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        {each.__name__: each for each in (safe.plain, safe.code, safe.fenced, safe.quoting, fixed_words)},
        block=lambda text: safe.redact(safe.printable(text)),
        counted=count,
        number="{:,}".format,
        day=lambda moment: f"{moment.day} {moment:%b %Y}",
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment
