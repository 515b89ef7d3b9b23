"""One self-contained HTML page. Values are escaped, and its policy lets nothing load and only its own script run."""

import hashlib
from base64 import b64encode
from importlib.resources import files
from typing import Any

from markupsafe import Markup

from bot.history import words
from bot.history.views.charts import version_bars
from bot.history.views.held_list import gist
from bot.render.views import render_view

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'"


def render_page(template: str, *, script: str = "", **values: Any) -> str:
    """Render a page from `template` and `script`, which are files in `pages/`."""
    source = _asset(script) if script else ""
    script_hash = b64encode(hashlib.sha256(source.encode()).digest()).decode()
    policy = f"{_POLICY}; script-src 'sha256-{script_hash}'"
    values |= {"words": words, "gist": gist, "version_bars": version_bars}
    style = Markup(_asset("style.css"))
    return render_view("bot.history.views", template, policy=policy, style=style, script=Markup(source), **values)


def _asset(name: str) -> str:
    return files("bot.history.views").joinpath("pages", name).read_text(encoding="utf-8")
