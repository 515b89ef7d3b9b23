"""An edit notifies nobody, so the first one that brings a way out mentions the reporter."""

import re

from bot.store.tables import Issue
from bot.verdict import Verdict

_PERSON = re.compile(r"(?!ghost$)\w[\w-]{0,38}", re.ASCII)


def mention(issue: Issue, verdict: Verdict, before: str, *, was_made: bool) -> str:
    """Give the line to add to a comment that said `before`. It stays through later edits, but never comes back."""
    line, reply, said = f"\n\ncc @{issue.author}", verdict.reply, verdict.decision.said
    if not reply or issue.by_bot or not _PERSON.fullmatch(issue.author or ""):
        return ""
    fixes = [it.subject for it in said("release")] + [it.subject.issue for it in said("elsewhere")]
    news = [it.resolution.fixed_in for it in fixes if it.resolution.answer in ("upgrade", "ask")]
    news += [it.subject.fixed_in for it in said("known") if it.subject.status != "past-fix"]
    news += [f"#issuecomment-{it.subject.id}" for it in said("answer") if issue.state == "open"]
    patterns = (re.compile(rf"{re.escape(each)}(?!\w|\.\d)") for each in news if each)
    has_news = any(each.search(reply) and not each.search(before) for each in patterns)
    return line if (before.endswith(line) if was_made else has_news) else ""
