"""The parts of our comment that a command asks for: the lists of commands and claims, a signature, the source."""

from urllib.parse import quote, urlencode

from bot.authoring.draft import draft_signature, without_examples
from bot.history.held import held_claims, remembered
from bot.history.model import IssueHeading
from bot.history.views.held_list import gist
from bot.profile import Profile
from bot.render.safe import fenced
from bot.render.views import render_view
from bot.settings import SIGNATURES_FOLDER
from bot.store.issues import Thread
from bot.store.tables import IssueState
from bot.tracker.reply import commands
from bot.tracker.runtime import Tracker
from bot.verdict import Verdict

_LONGEST_URL = 6000
"""GitHub refuses an address of about 8,000 characters."""


def with_requested(
    tracker: Tracker, profile: Profile, thread: Thread, state: IssueState, verdict: Verdict
) -> str | None:
    """Add to the reply. A list stays until the next command, and the draft until a signature matches."""
    verbs = [each.verb for each in commands.granted(thread, state, lambda login: False)]
    parts = [verdict.reply]
    if "known" in verbs and not any(match.id in profile.knowledge.own for match in verdict.known):
        parts.append(_draft(tracker, profile, verdict))
    if "where" in verbs and not verdict.decision.said("source"):
        parts.append(_source(verdict, profile))
    if verbs[-1:] == ["help"]:
        parts.append(render_view("bot.tracker.reply", "help.md"))
    if verbs[-1:] == ["held"]:
        parts.append(_claims(verdict))
    return "\n\n".join(filter(None, parts)) or None


def _source(verdict: Verdict, profile: Profile) -> str:
    text = next((each.claim.text for each in verdict.decision.rulings if each.claim.kind == "source"), "")
    reason = "I found no revision that its frames surely fit" if profile.settings.say.source else "`say.source` is off"
    return text.replace("<details>", "<details open>") or f"**I cannot place this crash in the source:** {reason}."


def _claims(verdict: Verdict) -> str:
    heading = IssueHeading(verdict.number or 0, "")
    held = sorted(held_claims(heading, remembered((), verdict.decision)), key=lambda each: -each.chance)
    return render_view("bot.tracker.reply", "held.md", held=held, said=verdict.decision.said(), gist=gist).strip()


def _draft(tracker: Tracker, profile: Profile, verdict: Verdict) -> str:
    source = f"{tracker.url}/issues/{verdict.number}"
    draft = draft_signature([verdict.extraction], profile, sources=[source] if source.startswith("https:") else [])
    if draft is None:
        lack = "no frame or message that tells its crash from others" if verdict.is_crash else "no crash"
        return f"**No signature can be drafted:** this report shows {lack}."
    text = without_examples(draft.text)
    page = f"{tracker.url}/new/{quote(tracker.row().default_branch)}"
    file = {"filename": f"{SIGNATURES_FOLDER}/{draft.id}.yml"}
    url = f"{page}?{urlencode(file | {'value': text}, quote_via=quote)}"
    step = "add the cause and the fix, and commit it"
    if len(url) > _LONGEST_URL:
        url, step = f"{page}?{urlencode(file)}", f"paste the draft, {step}"
    return f"**A signature for this crash.** [Open it as a new file]({url}), {step}.\n\n{fenced(text, 'yaml', 20_000)}"
