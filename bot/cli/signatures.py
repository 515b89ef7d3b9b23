"""List, check and draft signatures of known crashes."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import typer

from bot.authoring.coverage import Coverage, measure_coverage
from bot.authoring.draft import draft_signature
from bot.authoring.examples import format_failures, rule_failures, signature_failures
from bot.authoring.schemas import schema_files
from bot.cli.common import is_on_github, load_profile
from bot.cli.progress import track
from bot.errors import BotError, InputError
from bot.files.issues import read_issues
from bot.files.text import read_report, read_text
from bot.knowledge.base import load_knowledge, read_folder, section_of
from bot.knowledge.compatibility import Rule
from bot.knowledge.conditions import ID_PATTERN
from bot.knowledge.signature import Signature
from bot.profile import Profile
from bot.render.safe import plain
from bot.report import Report
from bot.settings import SIGNATURES_FOLDER
from bot.text.words import count
from bot.triage import Triager
from bot.verdict import likely

_ISSUES_SHOWN = 20


def list_(as_json: bool = False, signatures: Path | None = None) -> None:
    """Show the signatures and compatibility rules that are in use."""
    knowledge = load_profile(None, signatures).knowledge
    rows: list[tuple[Signature | Rule, str, str, str | None]] = []
    rows += [(each, each.type, each.title, each.fixed_in) for each in knowledge.signatures]
    rows += [(rule, "rule", ", ".join(dict.fromkeys(rule.packages)), None) for rule in knowledge.rules]
    width = max((len(entry.id) for entry, *_ in rows), default=0)
    for entry, kind, title, fixed_in in rows:
        origin = "repository" if entry.id in knowledge.own else "bundled"
        if as_json:
            fields = {"type": kind, "origin": origin, "title": title, "fixed_in": fixed_in, "sources": entry.sources}
            print(json.dumps({"schema": 1, "id": entry.id} | fields))
        else:
            fix = f" (fixed in {fixed_in})" if fixed_in else ""
            typer.echo(f"{entry.id:{width}}  {kind:7}  {origin:10}  {plain(title + fix, 300)}")


def check(
    path: Path | None = None,
    corpus: str | None = None,
    bundled: bool = False,
    project: str | None = None,
    signatures: Path | None = None,
) -> None:
    """Validate the files and run their examples. With --corpus, warn of a signature that matches too much of it."""
    profile = _load(path, project, signatures)
    knowledge = profile.knowledge
    formats = knowledge.frames.formats
    everything = bundled or not (knowledge.own or formats or path or signatures)
    chosen = [each for each in knowledge.signatures if everything or each.id in knowledge.own]
    rules = [rule for rule in knowledge.rules if everything or rule.id in knowledge.own]
    failures = [(each.id, line) for each in chosen for line in signature_failures(each, profile)]
    failures += [(rule.id, line) for rule in rules for line in rule_failures(rule, profile)]
    failures += [(each.name, line) for each in formats for line in format_failures(each, profile)]
    for id, line in failures:
        _say(f"FAILED {id}: {line}")
    for each in chosen:
        if not each.examples.match:
            _say(f"warning: {each.id} has no example under `examples.match` to show that it works", err=True)
    if corpus:
        coverage = _coverage(chosen, corpus, (), profile)
        _say(f"{count(coverage.crashes, 'crash report')} among {count(coverage.issues, 'issue')}")
        for id in filter(coverage.caught.get, coverage.caught):
            _show_caught(id, coverage, shown=5, err=False)
    entries: list[Signature | Rule] = [*chosen, *rules]
    examples = sum(len(group) for each in entries for _, group in each.examples)
    examples += sum(len(each.rule.examples) for each in formats)
    checked = f"{count(len(chosen), 'signature')} and {count(len(rules), 'rule')}"
    if formats:
        checked = f"{count(len(formats), 'format')}, {checked}"
    if failures:
        raise BotError(f"{len(failures)} of {count(examples, 'example')} failed, in {checked}")
    _say(f"OK: {checked}, with {count(examples, 'example')}")


def draft(
    reports: list[str],
    corpus: str | None = None,
    id: str | None = None,
    save: bool = False,
    project: str | None = None,
    signatures: Path | None = None,
) -> None:
    """Write a signature from what the reports share. With --corpus, show the earlier issues that it would catch."""
    if id is not None and not re.fullmatch(ID_PATTERN, id):
        raise InputError(f"--id {id!r}: use at most 80 lower-case letters, digits and -")
    profile = load_profile(project, signatures)
    read = [_read_input(name) for name in reports]
    if not profile.settings.project.name and (site := next((site for _, site in read if site), None)):
        profile = load_profile(site.rpartition("/")[2], signatures)
    analyses = [Triager(profile).read(report) for report, _ in read]
    sources = [f"{site}/issues/{report.number}" for report, site in read if site]
    for name, analysis in zip(reports, analyses, strict=True):
        if not analysis.extraction.is_crash:
            raise InputError(f"{name}: no crash found in it")
        for match in likely(analysis.signatures):
            _say(f"note: {name} already matches {match.id}", err=True)
    drafted = draft_signature([each.extraction for each in analyses], profile, sources=sources, id=id)
    if not drafted:
        raise InputError(f"{', '.join(reports)}: no frame or message tells this crash from others: get a backtrace")
    for place in drafted.missed:
        _say(f"warning: {reports[place]} has no frame or message to match, and the draft leaves it out", err=True)
    if len(drafted.signature.match) > 1:
        _say("warning: the reports share too little for one pattern: check that they are one crash", err=True)
    coverage = _coverage([drafted.signature], corpus, reports, profile) if corpus else None
    if save:
        _save(Path(signatures or SIGNATURES_FOLDER, f"{drafted.id}.yml"), drafted.text)
    else:
        typer.echo(drafted.text, nl=False)
    if coverage:
        _show_caught(drafted.id, coverage, shown=_ISSUES_SHOWN, err=True)


def schemas(folder: Path) -> None:
    """Write the JSON Schemas of the settings and the data files, for an editor."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in schema_files().items():
            (folder / name).write_text(text, encoding="utf-8")
            typer.echo(folder / name)
    except OSError as error:
        raise InputError(f"{folder}: cannot write there: {error.strerror}") from None


SUBCOMMANDS = {"list": list_, "check": check, "draft": draft, "schemas": schemas}


def _load(path: Path | None, project: str | None, signatures: Path | None) -> Profile:
    profile = load_profile(project, signatures)
    if path is None:
        return profile
    if path.is_dir():
        files, folder = read_folder(path), path
    else:
        # A file's subfolder says what kind of file it is.
        inside = section_of(f"{path.parent.name}/{path.name}") != "signatures"
        folder = path.parent.parent if inside else path.parent
        files = {path.relative_to(folder).as_posix(): read_text(path)}
    if not any(map(section_of, files)):
        raise InputError(f"{path}: no .yml or .yaml file")
    return replace(profile, knowledge=load_knowledge(files, profile.settings, folder=str(folder)))


def _read_input(name: str) -> tuple[Report, str | None]:
    if not is_on_github(name):
        return read_report(name), None
    from bot.tracker.classify import read_remote  # Only this needs the database's and GitHub's libraries.

    return read_remote(name)


def _coverage(chosen: Sequence[Signature], corpus: str, without: Sequence[str], profile: Profile) -> Coverage:
    issues = read_issues(corpus, without=without)
    return measure_coverage(chosen, track(issues, "Matching"), profile)


def _show_caught(id: str, coverage: Coverage, *, shown: int, err: bool) -> None:
    caught = coverage.caught[id]
    _say(f"{id} catches {len(caught)} of {count(coverage.crashes, 'earlier crash report')}", err=err)
    for report in caught[:shown]:
        _say(f"#{report.number} {report.title[:100]}", err=err, indent=2)
    if len(caught) > shown:
        _say(f"and {len(caught) - shown} more", err=err, indent=2)
    if coverage.is_too_broad(id):
        share = len(caught) / coverage.crashes
        _say(f"warning: {id} matches {share:.0%} of the crash reports, which may be too broad", err=True)


def _save(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except OSError as error:
        cause = "exists already: choose another name with --id" if file.exists() else f"cannot write: {error.strerror}"
        raise InputError(f"{file}: {cause}") from None
    _say(f"Wrote {file}. Fill in the cause and the fix, then run `bot signatures check`.", err=True)


def _say(line: str, *, err: bool = False, indent: int = 0) -> None:
    """Print a line without the terminal control codes that a reporter's text may hold."""
    typer.echo(" " * indent + plain(line, 1000), err=err)
