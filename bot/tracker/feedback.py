"""The held claims in the store, and what maintainers have said about claims. Strangers' words count for nothing."""

from collections.abc import Iterable, Iterator

from bot.claims.calibration import Vote
from bot.claims.decide import Feedback
from bot.decision import SEAL_OF_KEY, seal_of_key
from bot.history.held import StoredClaim, held_claims
from bot.history.model import HeldClaim, IssueHeading
from bot.history.views.held_list import Tick
from bot.match.index import Index
from bot.profile import Profile
from bot.store import memos, nightly
from bot.store.tables import IssueState, LabelState
from bot.tracker.neighbours.stored import Neighbours
from bot.tracker.runtime import Tracker
from bot.tracker.sync.indexing import current_index

_TICKS, _VOTES = "held.ticks", "held.votes"
_MOST_TICKS = 2000
_MOST_VOTES = 500
"""Only the votes on the latest issues count, so that a repository can earn back what it has lost."""
_WEAK = 0.5
"""The weight of a removed label or a thumb, either of which may be about something else."""
_LONGEST_CHAIN = 5


def stored_held(tracker: Tracker, profile: Profile) -> Iterator[HeldClaim]:
    """Yield the held claims of the open issues. None names a repository that has become private."""
    public = {name.lower() for name in Neighbours.read(tracker, profile).public_names}
    for number, title, created_at, claims in tracker.query(nightly.with_held_claims):
        for held in held_claims(IssueHeading(number, title, "open", created_at), claims):
            repository, is_elsewhere, _ = held.key.partition(":")[2].partition("#")
            if not is_elsewhere or repository.lower() in public:
                yield held


def stored_ticks(tracker: Tracker) -> list[Tick]:
    return [Tick(*each) for each in tracker.query(memos.get, _TICKS) or ()]


def add_ticks(tracker: Tracker, ticks: Iterable[Tick]) -> list[Tick]:
    """Store the ticks, and give those that are new."""
    known = stored_ticks(tracker)
    if new := [each for each in dict.fromkeys(ticks) if each not in known]:
        tracker.remember(_TICKS, [*known, *new][-_MOST_TICKS:])
    return new


def stored_votes(tracker: Tracker) -> tuple[Vote, ...]:
    return tuple(Vote(*each) for each in tracker.query(memos.get, _VOTES) or ())


def feedback_on(tracker: Tracker, number: int, passed: Iterable[str]) -> Feedback:
    """Give the feedback for an issue. `passed` are the seals in our comment's marker, which outlive a lost store."""
    ticks = [tick for tick in stored_ticks(tracker) if tick.number == number]
    words = [*((seal, True) for seal in passed), *((tick.covers, tick.is_welcome) for tick in ticks)]
    return Feedback(words, stored_votes(tracker))


def learn(tracker: Tracker, profile: Profile) -> None:
    """Collect the votes on the claims that the bot has said or held, for the verdicts from now on."""
    answered = (each for each in answers(tracker, profile) if each[1] is not None and each[0]["estimate"] < 1)
    votes = [Vote(claim["kind"], claim["estimate"], bool(is_welcome), weight) for claim, is_welcome, weight in answered]
    tracker.remember(_VOTES, votes[-_MOST_VOTES:])


def answers(tracker: Tracker, profile: Profile) -> Iterator[tuple[StoredClaim, bool | None, float]]:
    """Yield each claim that was said or held, with whether it was welcome if a maintainer has shown, and the weight."""
    states = sorted(tracker.query(nightly.all_states), key=lambda state: state.number)
    ticks, index = stored_ticks(tracker), current_index(tracker)
    names = {key: name.lower() for key, name in profile.settings.labels if isinstance(name, str)}
    for state in states:
        words = {tick.seal[:SEAL_OF_KEY]: tick.is_welcome for tick in ticks if tick.number == state.number}
        words |= _commands(state)
        for claim in (each for each in state.claims if each["was"]):
            kind, _, subject = claim["key"].partition(":")
            is_removed = any(state.labels.get(names.get(each, "")) == LabelState.REMOVED for each in claim["labels"])
            if (word := words.get(seal_of_key(claim["key"]), words.get(seal_of_key(kind)))) is not None:
                yield claim, word, 1
            elif kind == "same" and _original(index, state.number) == _original(index, int(subject)):
                yield claim, True, 1
            elif claim["was"] == "said" and (is_removed or state.maintainers_thumb):
                yield claim, not is_removed and state.maintainers_thumb > 0, _WEAK
            else:
                yield claim, None, 0


def _commands(state: IssueState) -> dict[str, bool]:
    """Read the commands that were given with a maintainer's rights as words on claims."""
    words = {}
    for verb, _, argument in (key.partition(" ")[2].partition(" ") for key in state.granted):
        match = f"elsewhere:{argument}" if "#" in argument else f"same:{argument}"
        keys = {"post": argument, "reject": argument, "same": match, "not": match}
        if key := (keys | {"no-backtrace": "request:native-backtrace"}).get(verb):
            words[seal_of_key(key)] = verb in ("post", "same")
    return words


def _original(index: Index, number: int) -> int:
    for _ in range(_LONGEST_CHAIN):
        number = (issue.duplicate_of if (issue := index.get(number)) else None) or number
    return number
