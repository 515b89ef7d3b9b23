"""The logs that the reporter and the maintainers attached to an issue. Each is downloaded once."""

import hashlib
import logging
from collections.abc import Iterable

from bot.errors import InputError
from bot.files.text import decode
from bot.github import attachments as github
from bot.github.errors import Transient
from bot.store import mirror
from bot.store.issues import Thread
from bot.store.tables import Attachment
from bot.tracker.profile import stored_profile
from bot.tracker.runtime import Tracker
from bot.tracker.sync.excerpt import excerpt
from bot.triage import Triager

log = logging.getLogger(__name__)

_MAX_FILES = 5
_TRIES = 5


def are_current(tracker: Tracker, thread: Thread) -> bool:
    stored = {each.key: not each.tries_left for each in thread.attachments}
    return stored == dict.fromkeys(_linked(tracker, thread), True)


def refresh(tracker: Tracker, thread: Thread) -> None:
    """Download the new logs. Raises `Transient` while one is worth another try, lest a reply ask for it."""
    config = tracker.runtime.config
    stored = {each.key: each for each in thread.attachments}
    linked = _linked(tracker, thread)
    failure = None
    for key, (link, fresh) in linked.items():
        row = stored.get(key, fresh)
        if row.tries_left:
            try:
                text = row.text or _text(github.download(link, config.attachment_hosts, config.attachment_max_bytes))
                row.text = text and excerpt(text, Triager(stored_profile(tracker)))
                row.tries_left = 0
            except Transient as error:
                row.tries_left -= 1
                failure = error if row.tries_left else failure
            with tracker.write() as (session, _):
                mirror.save_attachment(session, row)
    for key in stored.keys() - linked.keys():
        with tracker.write() as (session, _):
            mirror.save_attachment(session, stored[key], linked=False)
    if failure:
        raise failure


def forget_failures(tracker: Tracker, thread: Thread) -> None:
    """Give the files that could not be read their tries back."""
    with tracker.write() as (session, _):
        for row in thread.attachments:
            if row.text is None:
                row.tries_left = _TRIES
                session.add(row)


def keys_in(tracker: Tracker, texts: Iterable[str]) -> set[str]:
    """Give the keys of the attachments to which these texts link."""
    hosts = tracker.runtime.config.attachment_hosts
    return {_key(link) for text in texts for link in github.find_attachments(text, hosts)}


def _key(link: github.Attachment) -> str:
    return hashlib.sha256(link.url.encode()).hexdigest()[:32]


def _linked(tracker: Tracker, thread: Thread) -> dict[str, tuple[github.Attachment, Attachment]]:
    """Give each link and an empty row for it, by key. Of too many, the first and the latest count."""
    issue = thread.issue
    texts = [(issue.body, issue.author, False)]
    texts += [
        (each.body, each.author, each.by_maintainer)
        for each in thread.evidence
        if each.by_maintainer or each.author == issue.author
    ]
    found: dict[str, tuple[github.Attachment, Attachment]] = {}
    for text, author, by_maintainer in texts:
        for link in github.find_attachments(text, tracker.runtime.config.attachment_hosts):
            key = _key(link)
            row = Attachment(repository_id=tracker.id, number=issue.number, key=key, name=link.name, text=None)
            row.author, row.by_maintainer, row.place, row.tries_left = author, by_maintainer, len(found), _TRIES
            found.setdefault(key, (link, row))
    keys = list(found)
    return {key: found[key] for key in keys[:1] + keys[1:][1 - _MAX_FILES :]}


def _text(data: bytes | None) -> str | None:
    try:
        return decode(data, "attachment") if data else None
    except InputError:
        log.info("an attachment was not read: it is not text")
        return None
