"""`bot digest`: which crashes to fix first."""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import Project, Signatures, load_profile
from bot.errors import BotError, InputError
from bot.triage import Triager

if TYPE_CHECKING:
    from bot.history.model import Digest

app = typer.Typer(add_completion=False)

_REPOSITORY = re.compile(r"[\w-]+/[\w.-]+(?<!\.json)(?<!\.jsonl)(?<!\.gz)")


@app.command()
def digest(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[OWNER/REPO | ISSUES]",
            help="A synced repository, or an issues file. Every synced repository by default.",
        ),
    ] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write one self-contained page with plots.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, one line for each repository.")] = False,
    project: Project = None,
    signatures: Signatures = None,
) -> None:
    """Sum up a tracker's crashes, as Markdown by default. Makes no change on GitHub."""
    from bot.history.views.digest_html import digest_html
    from bot.history.views.digest_json import digest_json
    from bot.history.views.digest_markdown import digest_markdown

    is_file = source is not None and (Path(source).exists() or not _REPOSITORY.fullmatch(source))
    if html and (html.is_dir() or not html.parent.is_dir()):
        raise InputError(f"{html}: --html takes a file's name, in a folder that exists")
    if source and is_file:
        if html and html.resolve() == Path(source).resolve():
            raise InputError(f"{html}: the page would overwrite the issues file")
        digests = [_of_file(source, project, signatures)]
    elif project or signatures:
        raise InputError("--project and --signatures are for an issues file: a repository has its own settings")
    else:
        digests = _of_store(source)
    if html:
        _write(html, digest_html(*digests))
        typer.echo(f"Wrote {html}", err=True)
    for each in digests if as_json or not html else ():
        typer.echo(json.dumps(digest_json(each)) if as_json else digest_markdown(each))


def write_all_forms(digest: "Digest", folder: Path) -> None:
    from bot.history.views.digest_html import digest_html
    from bot.history.views.digest_json import digest_json
    from bot.history.views.digest_markdown import digest_markdown

    folder.mkdir(parents=True, exist_ok=True)
    _write(folder / "digest.md", digest_markdown(digest))
    _write(folder / "digest.json", json.dumps(digest_json(digest)))
    _write(folder / "digest.html", digest_html(digest))


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise BotError(f"{path}: cannot be written: {error.strerror}") from None


def _of_file(path: str, project: str | None, signatures: Signatures) -> "Digest":
    from bot.cli.progress import track
    from bot.files.issues import read_issues
    from bot.history.digest import digest_of_file
    from bot.match.embedding import load_embedder

    profile = load_profile(project, signatures)
    reports = read_issues(path)
    name = profile.settings.project.name or (
        "standard input" if path == "-" else Path(path).resolve().name.partition(".")[0]
    )
    return digest_of_file(name, track(reports, "Reading"), Triager(profile, load_embedder()))


def _of_store(name: str | None) -> list["Digest"]:
    from bot.store import repositories
    from bot.tracker.environment import load_config
    from bot.tracker.nightly.digest import stored_digest
    from bot.tracker.profile import stored_profile
    from bot.tracker.runtime import Runtime

    with Runtime(load_config()) as runtime:
        with runtime.database.read() as session:
            ids = [row.id for row in [repositories.named(session, name)] if row] if name else runtime.repository_ids()
        trackers = [tracker for tracker in map(runtime.tracker, ids) if tracker.row().synced_at]
        if not trackers:
            missing = f"{name} is neither a file nor a synced repository" if name else "no repository is synced"
            raise InputError(f"{missing}: run `bot sync {name or 'OWNER/REPO'}` first")
        return [stored_digest(tracker, stored_profile(tracker)) for tracker in trackers]
