"""One self-contained HTML page. Values are escaped, and its policy lets nothing load and only its own script run."""

import hashlib
from base64 import b64encode
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bot.history import words
from bot.history.views.held_list import gist
from bot.history.views.version_plot import version_bars
from bot.render.safe import plain, printable, redact
from bot.text.words import count

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'"


def render_page(template: str, *, script: str = "", **values: Any) -> str:
    """Render a page from `template` and `script`, which are files in `pages/`."""
    source = _asset(script) if script else ""
    script_hash = b64encode(hashlib.sha256(source.encode()).digest()).decode()
    policy = f"{_POLICY}; script-src 'sha256-{script_hash}'"
    page = _environment().get_template(template)
    return page.render(policy=policy, style=Markup(_asset("style.css")), script=Markup(source), **values)


def _asset(name: str) -> str:
    return files("bot.history.views").joinpath("pages", name).read_text(encoding="utf-8")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("bot.history.views", "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        plain=plain,
        block=lambda text: redact(printable(text)),
        counted=count,
        number="{:,}".format,
        day=lambda moment: f"{moment.day} {moment:%b %Y}",
    )
    environment.globals.update(words=words, gist=gist, version_bars=version_bars)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment
