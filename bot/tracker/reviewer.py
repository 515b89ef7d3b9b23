"""Ask the reviewing model about claims once it has passed the exam, and store its answers."""

import hashlib
import logging
import math
import time
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import timedelta

from bot.claims.review import Review
from bot.errors import InputError
from bot.extract import extract
from bot.fixes.records import as_it_stood
from bot.github.transport import Budget
from bot.report import Report
from bot.review.client import VERDICTS, Client, Messages, Opinion
from bot.review.exam import Case, Grade, cases
from bot.review.prompts import prompt
from bot.settings import ProjectSettings
from bot.store import issues, reviews
from bot.store.database import Database, open_database
from bot.store.tables import Repository, StoredReview, now
from bot.text.references import RepositoryName
from bot.tracker.environment import OperatorConfig, load_config
from bot.tracker.neighbours import visibility
from bot.tracker.profile import profile_of
from bot.tracker.runtime import Tracker

log = logging.getLogger(__name__)

Reports = Iterable[Report]


def tally(counts: Counter[str]) -> str:
    return ", ".join(f"{number:,} {verdict}" for verdict, number in counts.most_common())


class Reviewer:
    """Answers reviews for the command line. `files` has the issues that a match may name, by repository or under ""."""

    def __init__(
        self, config: OperatorConfig | None = None, database: Database | None = None, files: Mapping[str, Reports] = {}
    ) -> None:
        if not (config := config or load_config()).review_url:
            raise InputError("there is no reviewer: set CRASHBOT_REVIEW_URL and CRASHBOT_REVIEW_MODEL")
        self.config, self.database = config, database or open_database(config.database_url)
        model, key = config.review_model.strip(), config.review_key.get_secret_value()
        self.client = Client(config.review_url, model, key, config.review_fields)
        self.files = {(at and RepositoryName.read(at).full_name, it.number): it for at in files for it in files[at]}
        self.exam = {self._key(case.messages): case for case in cases()}
        self.deadline, self.may_examine, self.last_warning = math.inf, True, ""
        self.counts: Counter[str] = Counter()
        self.retry_before = now()
        """What got no opinion before this moment is asked again."""

    def grade(self) -> Grade:
        """Give the model's stored answers to the exam."""
        rows = reviews.get(self.database, self.exam)
        return Grade((self.exam[row.key], Opinion(row.verdict, row.reason)) for row in rows)

    def exam_left(self) -> list[Case]:
        """List the cases that the model has yet to answer. One that has passed has none."""
        done = {it.key for it in reviews.get(self.database, self.exam) if self._stands(it) and it.verdict != "outage"}
        return [case for key, case in self.exam.items() if key not in done] if self.grade().failure() else []

    def examine(self, some: Iterable[Case]) -> Grade:
        """Ask these cases of the exam, until an outage or the deadline."""
        self.may_examine, grade = False, Grade()
        for case in some:
            if (opinion := self._call(case.messages)).verdict == "skipped":
                break
            grade.append((case, opinion))
            if opinion.verdict != "outage" or self.grade().failure():  # An outage does not spoil a pass.
                reviews.put(self.database, StoredReview(key=self._key(case.messages)), opinion.verdict, opinion.reason)
            if opinion.verdict == "outage":
                break
        return grade

    def stored(self, review: Review) -> tuple[float, str] | None:
        """Give the shift of the claim's log odds, and the reviewer's words."""
        rows = reviews.get(self.database, [self.worded(review)[0].key])
        return next((self._advice(review, row) for row in rows if self._stands(row)), None)

    def is_open(self, review: Review, after: float = 0) -> bool:
        return not self.stored(review)

    def ask(self, review: Review) -> tuple[float, str] | None:
        """Ask the model, after the exam if that is still due. A failure is stored as no opinion."""
        if answer := self.stored(review):
            return answer
        (row, messages), obstacle = self.worded(review), self._obstacle(review)
        if self.may_examine and not obstacle:
            self.examine(self.exam_left())
        if not obstacle and (failure := self.grade().failure()):
            obstacle = f"the exam is not passed: {failure}"
        opinion = Opinion("skipped", obstacle) if obstacle else self._call(messages)
        if opinion.verdict not in VERDICTS and opinion.reason != self.last_warning:  # A refusal may quote the issue.
            log.warning("no second opinion: %s", "a refusal" if opinion.verdict == "refusal" else opinion.reason)
            self.last_warning = opinion.reason
        self.counts[opinion.verdict] += 1
        reviews.put(self.database, row, opinion.verdict, opinion.reason)
        return self._advice(review, row)

    def worded(self, review: Review) -> tuple[StoredReview, Messages]:
        """Give the row that a review's answer goes into, and its prompt."""
        case, (row, report), earlier = review.case, self._locate(review), None
        if report:
            theirs = ProjectSettings(name=review.subject.package) if review.repository else case.settings.project
            earlier = report, extract(report, case.knowledge.frames, theirs, case.knowledge.messages)
        issue = review.report, case.findings.extraction
        evidence = review.subject.evidence if review.kind == "known" else ()
        messages, subject = prompt(review.key, review.text, case.settings.project.name or "", issue, earlier, evidence)
        row.key = self._key([row.repository_id, row.number, review.key, subject])
        return row, messages

    def _locate(self, review: Review) -> tuple[StoredReview, Report | None]:
        """Give a row that names the review's issues, and the earlier one's text."""
        report = self.files.get((review.repository, review.earlier)) if review.earlier else None
        return StoredReview(), report and as_it_stood(report, review.report.created_at)

    def _stands(self, row: StoredReview) -> bool:
        """On an issue at GitHub, no opinion is final too, since the reply has gone out without one."""
        return row.verdict in VERDICTS or row.number is not None or row.asked_at >= self.retry_before

    def _obstacle(self, review: Review) -> str | None:
        return None

    def _advice(self, review: Review, row: StoredReview) -> tuple[float, str]:
        return self.grade().worth(review.kind, row.verdict), f"reviewer, {row.verdict}: {row.reason}"

    def _call(self, messages: Messages) -> Opinion:
        seconds = min(self.config.review_seconds, self.deadline - time.time())
        return self.client.ask(messages, seconds) if seconds > 0 else Opinion("skipped", "the deadline has passed")

    def _key(self, question: object) -> str:
        asked = [self.client.url, self.client.model, self.client.fields, question]
        return hashlib.sha256(ascii(asked).encode()).hexdigest()[:20]


class RepositoryReviewer(Reviewer):
    """Answers one repository's reviews, within the budgets and by a deadline that counts from `since`."""

    def __init__(self, tracker: Tracker, since: float = 0, database: Database | None = None) -> None:
        super().__init__(tracker.runtime.config, database or tracker.runtime.database)
        self.tracker, self.retry_before = tracker, now() - timedelta(days=1)
        self.deadline = (since or time.time()) + self.config.review_seconds
        # A run that cannot save the grade would pay for the exam at every event.
        self.may_examine = not tracker.runtime.unsaved_runs

    def _locate(self, review: Review) -> tuple[StoredReview, Report | None]:
        row = StoredReview(repository_id=self.tracker.id, number=review.report.number)
        id = review.subject.repository_id if review.repository else self.tracker.id
        with self.tracker.read() as session:
            for each in (id, -id) if review.earlier else ():  # The copy of an upstream has its id negated.
                if thread := issues.thread(session, each, review.earlier):
                    row.earlier_id, row.earlier_number = each, review.earlier
                    return row, thread.report()
        return row, None

    def _obstacle(self, review: Review) -> str | None:
        tracker, config = self.tracker, self.config
        calls = [each for each in reviews.today(self.database) if each[0].verdict != "skipped"]
        # The Action's runs leave no record until the night. Each counts as a call, and so does each issue of an author.
        author, unsaved = review.report.author, max(tracker.runtime.unsaved_runs - 1, 0)
        theirs = unsaved and reviews.opened_today(self.database, tracker.id, author) - 1
        here = sum(row.repository_id == tracker.id for row, _ in calls)
        for whose, spent, budget in (
            ("this author", theirs + sum(it == author for _, it in calls), config.review_author_calls),
            ("this repository", unsaved + here, config.review_repository_calls),
            ("all repositories", unsaved + len(calls), config.review_calls),
        ):
            if spent >= budget:
                return f"the day's budget for {whose} is spent"
        if not review.repository:
            return None
        with tracker.read() as session:
            served = session.get(Repository, id := review.subject.repository_id)
        if served and profile_of(served).settings.review is False:
            return "the other repository's settings do not allow it"
        # It may have been made private a moment ago.
        is_public = visibility.find_public(tracker, review.repository, Budget(max_writes=0), id)
        return None if is_public else "the other repository is not public"
