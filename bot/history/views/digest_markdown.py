"""The digest as Markdown, for an issue's body or a workflow's summary."""

from bot.authoring.draft import without_examples
from bot.history import ranking, words
from bot.history.model import Digest
from bot.history.views.charts import version_bars
from bot.history.views.held_list import describe
from bot.render.safe import never_marks_duplicate
from bot.render.views import render_view


def digest_markdown(digest: Digest) -> str:
    helpers = {"words": words, "describe": describe, "version_bars": version_bars, "without_examples": without_examples}
    ranked = ranking.rank(digest)
    text = render_view("bot.history.views", "digest.md", digest=digest, ranked=ranked, ranking=ranking, **helpers)
    return never_marks_duplicate(text)
