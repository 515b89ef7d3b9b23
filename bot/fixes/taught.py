"""Apply maintainers' `same` and `not` commands to a report's matches, whichever report of the crash they were on."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from bot.fixes.records import IssueRecord
from bot.verdict import Duplicate, Mark

Records = Mapping[int, IssueRecord]


def members(match: Duplicate, records: Records) -> list[IssueRecord]:
    """Give the records of the issues that a match stands for, the named one first."""
    return [records[number] for number in (match.number, *match.others) if number in records]


def naming(match: Duplicate, record: IssueRecord) -> Duplicate:
    """Give the same match under the name of another report of its crash."""
    issue = record.report
    return replace(
        match,
        number=record.number,
        title=issue.title,
        others=tuple(sorted({match.number, *match.others} - {record.number})),
        state=issue.state,
        state_reason=issue.state_reason,
    )


def corrected(
    matches: list[Duplicate], number: int | None, records: Records, rejected: Collection[int]
) -> list[Duplicate]:
    """Apply maintainers' `same` and `not` commands to the matches of the issue `number`."""
    own = records.get(number or 0)
    if own and own.corrections.same != number and (original := records.get(own.corrections.same or 0)):
        found = next((each for each in matches if original.number in (each.number, *each.others)), None)
        others = found.others if found else ()
        marked = Duplicate(original.number, "", 1.0, "likely", ("a maintainer said so",), others, is_marked=True)
        matches = [naming(marked, original), *matches]
    elif matches and matches[0].confidence == "likely":
        matches = list(_parted(matches, records))
    named: set[int] = set()
    result = []
    for match in matches:
        match = _joined(match, number, records, rejected) if match.confidence == "likely" else match
        if match.number not in named:
            result.append(match)
        named.update((match.number, *match.others))
    return result


def teachers_of(number: int | None, matches: list[Duplicate], records: Records) -> list[IssueRecord]:
    """List the issues on which maintainers' commands hold for the issue `number`: itself, and its best match."""
    own = [records[number]] if number is not None and number in records else []
    return own + [each for match in matches[:1] if match.confidence == "likely" for each in members(match, records)]


def marks_of(number: int | None, teachers: list[IssueRecord]) -> list[Mark]:
    """List maintainers' statements about this crash and other repositories' issues, the weightiest first."""
    latest_first = sorted(teachers, key=lambda each: (each.number != number, -each.number))
    # The report's own duplicate mark is left out, since its readers can see that already.
    return [mark for each in latest_first for mark in each.marks(commands_only=each.number == number)]


def _parted(matches: list[Duplicate], records: Records) -> Iterator[Duplicate]:
    """Drop the issues that a `not` command separates from the best match, which becomes the corrected report."""
    best = members(matches[0], records)
    teacher = next((each for each in reversed(best) if each.corrections.apart), None)
    apart = {number for each in best if each is teacher for number in each.corrections.apart}
    kept = {each.number for each in best} - apart
    for place, match in enumerate(matches):
        if place == 0 and teacher and match.number in apart:
            match = naming(match, teacher)
        if place == 0 or (
            match.number not in apart and not any(kept & it.corrections.apart for it in members(match, records))
        ):
            yield replace(match, others=tuple(each for each in match.others if each not in apart))


def _joined(match: Duplicate, number: int | None, records: Records, rejected: Collection[int]) -> Duplicate:
    """Follow `same` commands to the original, as far as it is older than the report."""
    first, seen = match, set[int]()
    while teacher := next(
        (it for it in members(match, records) if it.corrections.same and it.number not in seen), None
    ):
        seen.add(teacher.number)
        original = records.get(teacher.corrections.same or 0)
        is_new = original and original.number not in (*seen, *match.others, *rejected)
        if original and is_new and (number is None or original.number < number):
            match = naming(match, original)
    if match.number == first.number or not first.evidence:
        return match
    return replace(
        match, evidence=(f"by way of its duplicate #{first.number}, {first.evidence[0]}", *first.evidence[1:])
    )
