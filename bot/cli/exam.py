"""`bot exam`, which tests the reviewing model, and the reviews of a back-test."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import typer

from bot.claims.decide import Feedback
from bot.claims.review import Review
from bot.cli.progress import track
from bot.extract.excerpts import count_tokens
from bot.profile import Profile
from bot.render.safe import printable
from bot.report import Report
from bot.review.exam import cases
from bot.text.words import count
from bot.tracker.reviewer import Reviewer, tally
from bot.triage import conclude
from bot.verdict import Verdict

Replayed = Iterator[tuple[Report, Verdict]]


def exam() -> None:
    """Ask the reviewer about labelled claims, and store its grade. The exit status is 1 if it may not be trusted."""
    reviewer, began = Reviewer(), time.monotonic()
    grade = reviewer.examine(track(cases(), "Examining"))
    typer.echo("kind     right ones kept  wrong ones dropped  a keep is worth  a drop is worth")
    for kind in dict.fromkeys(case.kind for case in cases()):
        kept, dropped = ("{} of {}".format(*grade.score(each, each, kind)) for each in ("keep", "drop"))
        keep, drop = grade.worth(kind, "keep"), grade.worth(kind, "drop")
        typer.echo(f"{kind:<9}{kept:>15}{dropped:>20}{keep:>+17.1f}{drop:>+17.1f}")
    failure, tokens = grade.failure(), sum(opinion.tokens for _, opinion in grade)
    counts = tally(Counter(opinion.verdict for _, opinion in grade))
    typer.echo(f"\nWorths are in log odds. The answers were {counts}.")
    typer.echo(f"It took {time.monotonic() - began:.0f} s and {tokens:,} tokens.")
    typer.echo(printable(f"Not passed: {failure}" if failure else "Passed."))
    raise typer.Exit(1 if failure else 0)


class BacktestReviewer(Reviewer):
    """Asks nothing during the replay, so that it can first say what all the reviews will cost."""

    def ask(self, review: Review) -> None:
        return None

    def reviewed(self, lazy: Replayed, profile: Profile) -> Replayed:
        """Say how many calls and tokens the reviews need, and then decide each verdict again with their answers."""
        replayed = list(lazy)
        asked = [[it for it in verdict.decision.questions if isinstance(it, Review)] for _, verdict in replayed]
        prompts = [self.worded(review)[1] for some in asked for review in some if self.is_open(review)]
        exam = [case.messages for case in self.exam_left() if prompts]
        prompts = prompts + exam if exam or not self.grade().failure() else []
        tokens = sum(count_tokens(message["content"]) for messages in prompts for message in messages)
        typer.echo(f"The reviewer needs {count(len(prompts), 'call')}, with about {tokens:,} input tokens.", err=True)
        for (report, verdict), some in zip(track(replayed, "Reviewing"), asked, strict=True):
            if some:
                answers = dict(some[0].case.answers)
                answers.update((review, Reviewer.ask(self, review)) for review in some)
                verdict = conclude(replace(some[0].case, answers=answers), profile, Feedback())
            yield report, verdict
        if self.counts:
            typer.echo(f"New reviews: {tally(self.counts)}.", err=True)
