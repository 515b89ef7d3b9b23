"""Tell which known crashes the reporter has already named. Saying those again is noise."""

import re
from contextlib import suppress
from dataclasses import replace

from bot.knowledge.base import Knowledge
from bot.knowledge.phrases import Haystack
from bot.knowledge.report_facts import OutOfTime, ReportFacts
from bot.knowledge.signature import Signature
from bot.verdict import SignatureMatch

_THREAD = r"github\.com/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d+)"


def mark_named(matches: list[SignatureMatch], facts: ReportFacts, knowledge: Knowledge) -> list[SignatureMatch]:
    """Make each match that the reporter has named `related`, unless it has a fix which they lack."""
    known = {signature.id: signature for signature in knowledge.signatures} if matches else {}
    return [
        replace(match, confidence="related", named=True)
        if not (match.fixed_in and match.status == "affected") and _is_named(known[match.id], facts)
        else match
        for match in matches
    ]


def _is_named(signature: Signature, facts: ReportFacts) -> bool:
    """Tell whether the reporter uses the signature's `named_by` words, or cites a thread that is among its sources."""
    found = facts.extraction
    text = f"{found.title}\n{found.prose}"
    # To repeat the error is no diagnosis.
    words = Haystack(text.replace(found.message, "") if found.message and found.primary else text)
    threads = filter(None, (re.search(_THREAD, source) for source in signature.sources))
    if any(words.has(thread[0]) or words.has(f"{thread[1]}#{thread[2]}") for thread in threads):
        return True
    with suppress(OutOfTime):
        return facts.has_any(signature.named_by, words)
    return False
