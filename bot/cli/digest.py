"""`bot digest`: which crashes to fix first."""

import json
import re
from pathlib import Path

import typer

from bot.cli.common import check_output, load_archive, load_profile, write_output
from bot.cli.progress import track
from bot.errors import InputError
from bot.files.issues import read_export
from bot.history.digest import digest_of_file
from bot.history.model import Digest
from bot.history.views.digest_html import digest_html
from bot.history.views.digest_json import digest_json
from bot.history.views.digest_markdown import digest_markdown
from bot.match.embedding import load_embedder
from bot.triage import Triager

_STORED = re.compile(r"\w[\w-]*(?:/|/[\w.-]+(?<!\.json)(?<!\.jsonl)(?<!\.gz))?")


def digest(
    source: str | None = None,
    html: Path | None = None,
    as_json: bool = False,
    project: str | None = None,
    signatures: Path | None = None,
    git: Path | None = None,
    private: bool = False,
) -> None:
    """Sum up a tracker's crashes, as Markdown by default. Makes no change on GitHub."""
    is_file = source is not None and (Path(source).exists() or not _STORED.fullmatch(source))
    if private and (is_file or not source or "/" in source.rstrip("/")):
        raise InputError("--private is for an owner's digest: bot digest OWNER --private")
    if html:
        check_output(html, "--html", source)
    if source and is_file:
        digests = [_of_file(source, project, signatures, git)]
    elif project or signatures or git:
        raise InputError("--project, --signatures and --git are for an issues file: a repository has its own settings")
    else:
        digests = _of_store(source and source.rstrip("/"), private)
    if html:
        write_output(html, digest_html(*digests))
        typer.echo(f"Wrote {html}", err=True)
    for each in digests if as_json or not html else ():
        typer.echo(json.dumps(digest_json(each)) if as_json else digest_markdown(each))


def write_all_forms(digest: Digest, folder: Path) -> None:
    """Write the digest into a folder as Markdown, JSON and HTML."""
    folder.mkdir(parents=True, exist_ok=True)
    write_output(folder / "digest.md", digest_markdown(digest))
    write_output(folder / "digest.json", json.dumps(digest_json(digest)))
    write_output(folder / "digest.html", digest_html(digest))


def _of_file(path: str, project: str | None, signatures: Path | None, git: Path | None) -> Digest:
    profile = load_profile(project, signatures)
    reports, url = read_export(path)
    name = profile.settings.project.name or (
        "standard input" if path == "-" else Path(path).resolve().name.partition(".")[0]
    )
    (archive, placer), triager = load_archive(reports, profile, git), Triager(profile, load_embedder())
    return digest_of_file(name, track(reports, "Reading"), triager, url, archive.lookup(), placer)


def _of_store(name: str | None, private: bool) -> list[Digest]:
    # Imported here, so that a file's digest does not load the database's libraries.
    from bot.store import repositories
    from bot.tracker.environment import load_config
    from bot.tracker.nightly.digest import stored_digest
    from bot.tracker.owner import stored_owner_digest
    from bot.tracker.profile import stored_profile
    from bot.tracker.runtime import Runtime

    with Runtime(load_config()) as runtime:
        if name and "/" not in name:
            return [stored_owner_digest(runtime, name, private=private)]
        with runtime.database.read() as session:
            ids = [row.id for row in [repositories.named(session, name)] if row] if name else runtime.repository_ids()
        trackers = [tracker for tracker in map(runtime.tracker, ids) if tracker.row().synced_at]
        if not trackers:
            missing = f"{name} is neither a file nor a synced repository" if name else "no repository is synced"
            raise InputError(f"{missing}: run `bot sync {name or 'OWNER/REPO'}` first")
        return [stored_digest(tracker, stored_profile(tracker)) for tracker in trackers]
