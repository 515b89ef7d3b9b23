"""Version notes: whether the reporter has a fix, and combinations that are known not to work."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from bot.extract.facts import table
from bot.extract.model import Extraction
from bot.extract.versions.names import filed_name
from bot.knowledge.base import Knowledge
from bot.knowledge.compatibility import PLACEHOLDER, Rule, Table
from bot.knowledge.evaluate import any_holds, evaluate
from bot.knowledge.matching import diagnosis_for
from bot.knowledge.report_facts import OutOfTime, ReportFacts
from bot.knowledge.signature import Signature, split_fix
from bot.settings import Settings
from bot.text.versions import Release, Status, in_words, is_snapshot_of, parse, standing, within
from bot.verdict import Note, SignatureMatch, likely

OLDEST_SUPPORTED = "oldest-supported"


def version_notes(
    facts: ReportFacts, signatures: list[SignatureMatch], knowledge: Knowledge, settings: Settings
) -> list[Note]:
    """Write the version notes. A signature's note has the signature's id, and comes first."""
    known = {signature.id: signature for signature in knowledge.signatures}
    notes = [
        Note(match.id, text)
        for match in likely(signatures)
        if match.id in known and (text := fix_note(known[match.id], match.status, facts, knowledge))
    ]
    # The bundled ones go first, so that a repository's slow patterns cannot crowd them out.
    rules = sorted(knowledge.rules, key=lambda rule: rule.id in knowledge.own)
    bearing = (rule for rule in rules if rule.id in knowledge.own or _bears_on_crash(rule, facts, signatures))
    broken = [(rule, text) for rule in bearing if (text := rule_note(rule, facts))]
    broken.sort(key=lambda each: each[0].id not in knowledge.own)
    said = {note.id for note in notes} | {rule.id for rule, _ in broken}
    notes += [Note(rule.id, text) for rule, text in broken if said.isdisjoint(rule.covered_by)]
    return [*notes, *_support_note(facts.extraction, settings)]


def fix_note(signature: Signature, status: Status, facts: ReportFacts, knowledge: Knowledge) -> str | None:
    """Say whether the reporter has the signature's fix, if there is one."""
    try:
        answer = diagnosis_for(signature, facts)
    except OutOfTime:
        return None
    if not answer.fixed_in:
        return None
    package, fix = split_fix(answer.fixed_in)
    name = knowledge.names.get(package, answer.fixed_in.strip().rpartition(" ")[0])
    found = facts.version(package)
    if not found:
        given = [(other, version) for other in answer.affected if (version := facts.version(other))]
        others = " and ".join(
            f"{knowledge.names.get(other, other)} {version.release.shown}" for other, version in given
        )
        gives = f"shows {others} but no" if others else "gives no"
        return f"The report {gives} {name} version: which do you have? If it is below {fix.shown}, upgrade."
    have = f"You have {name} {found.release.shown}"
    if found.bundle and (tag := facts.version(found.bundle.package)):
        have = f"{found.bundle.name} {tag.release.shown} comes with {name} {found.release.shown}"
    if status == "past-fix":
        return f"{have}, which should have the fix. {answer.past_fix or 'This may be a regression.'}"
    if status == "unknown":
        return f"{have}, and the fix is in {fix.shown}: which version is it exactly?"
    if is_snapshot_of(found.release, fix):
        return f"{have}, a snapshot from before the release, which may be affected. Upgrade to {fix.shown} or later."
    return f"{have}, which is affected. Upgrade to {name} {fix.shown} or later."


def rule_note(rule: Rule, facts: ReportFacts) -> str | None:
    """Write the rule's note, if the report breaks it."""
    values = {}
    for name in rule.packages:
        found = facts.version(name)
        if not found or (found.bundle and not rule.use_bundles):
            return None
        # Rules describe published releases, and a nightly or a vendor's snapshot is none of them.
        if found.release.is_snapshot and name != "python":
            return None
        values[name] = found.release
    needed = _broken_row(rule.table, values) if rule.table else ""
    if needed is None or not _applies(rule, facts):
        return None
    # If the report pins several versions of a package, it is unknown which ones ran together.
    if len(values) > 1 and any(map(facts.has_several, values)):
        return None
    shown = {name: release.shown for name, release in values.items()} | {"needed": needed}
    text = PLACEHOLDER.sub(lambda placeholder: shown[placeholder[1]], rule.note.strip())
    address = next((source for source in rule.sources if re.fullmatch(r"https?://[^\s()<>]+", source)), None)
    return f"{text} ([source]({address}))" if address else text


def _bears_on_crash(rule: Rule, facts: ReportFacts, signatures: list[SignatureMatch]) -> bool:
    """Tell whether the rule's packages are in the failure, or a native fault has no other explanation."""
    found = facts.extraction
    if found.native_fault and not found.cause and not likely(signatures) and found.needs_native_backtrace:
        return True
    if rule.when and (rule.when.message or rule.when.warning or rule.when.frames or rule.when.innermost):
        return True
    spellings = table("in-failure")
    return all(any(word in facts.failure_text for word in spellings.get(name, [name])) for name in rule.packages)


def _applies(rule: Rule, facts: ReportFacts) -> bool:
    with suppress(OutOfTime):
        return bool(not rule.when or evaluate(rule.when, facts)) and not any_holds(rule.unless, facts)
    return False


def _broken_row(table: Table, versions: dict[str, Release]) -> str | None:
    """Say what is needed, in words, if the report certainly has something else."""
    needed = next((needed for row, needed in table.rows.items() if within(versions[table.package], row)), None)
    return in_words(needed) if needed and within(versions[table.needs], needed) is False else None


def _support_note(extraction: Extraction, settings: Settings) -> Iterator[Note]:
    oldest, version = parse(settings.project.oldest_supported or ""), parse(project_version(extraction, settings) or "")
    if oldest and version and standing(version, oldest) == "affected" and not is_snapshot_of(version, oldest):
        yield Note(
            OLDEST_SUPPORTED,
            f"You have version {version.shown}, and the oldest supported one is {oldest.shown}. "
            "Please upgrade and try again.",
        )


def project_version(extraction: Extraction, settings: Settings) -> str | None:
    """Give the report's version of the project, as the reporter wrote it."""
    return extraction.versions.get(project_package(extraction.versions, settings) or "")


def project_package(packages: Collection[str], settings: Settings) -> str | None:
    """Find the project among the names under which versions were read: `pytorch` is there as `torch`."""
    names = map(filed_name, [settings.project.name or "", *settings.project.packages])
    return next((name for name in names if name in packages), None)
