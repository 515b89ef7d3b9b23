"""Ask for the webhooks that failed. GitHub never repeats one by itself, not even after the service was down."""

import logging
from contextlib import suppress
from datetime import timedelta

from bot.github.errors import GitHubError, Gone, Rejected, Transient
from bot.service.handlers import Handlers
from bot.store.tables import Checkpoint, now

log = logging.getLogger(__name__)

_CHECKPOINT = "deliveries"
_GITHUB_KEEPS = timedelta(days=3)
_LISTING_LAG = timedelta(minutes=10)
"""A delivery may show in GitHub's list only after later ones."""


class Redelivery:
    """Each call asks GitHub for one round of redeliveries. It is not a queued job, so slow rounds cannot pile up."""

    def __init__(self, handlers: Handlers) -> None:
        self._handlers, self._database = handlers, handlers.runtime.database
        self._period = timedelta(seconds=handlers.runtime.config.redelivery_seconds)
        self._is_first_round = True

    def __call__(self) -> None:
        try:
            with self._database.lock(_CHECKPOINT):
                self._round()
        except GitHubError as error:
            log.warning("cannot ask for the failed deliveries: %s", error)

    def _round(self) -> None:
        began, app = now(), self._handlers.app
        with self._database.read() as session:
            last = session.get(Checkpoint, _CHECKPOINT)
        if last and began - last.reached < self._period / 2 and not self._is_first_round:
            return  # A peer has just done it.
        oldest = began - _GITHUB_KEEPS
        since = max(last.reached - min(_LISTING_LAG, 15 * self._period), oldest) if last else oldest
        failure = None
        for delivery in app.failed_deliveries(since):
            if self._handlers.stopping.is_set():
                return
            try:
                with suppress(Gone, Rejected):
                    app.redeliver(delivery.id)
                    log.info("asked GitHub to send a delivery again", extra={"delivery": delivery.guid})
            except Transient as error:
                failure = error  # The others need not wait for the next round.
        if failure:
            raise failure
        with self._database.write() as session:
            session.merge(Checkpoint(name=_CHECKPOINT, reached=began))
        self._is_first_round = False
