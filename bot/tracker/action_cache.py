"""Check the Action's cached folder for damage, which would otherwise be saved again every night."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bot.store.health import is_intact

DATABASE = "crashbot.db"
_MODEL = "model"
_CHECKSUMS = "checksums.json"


@contextmanager
def guarded(folder: Path) -> Iterator[list[str]]:
    """Delete what has been damaged since the last run, and yield a line for each loss. Record checksums afterwards."""
    try:
        recorded = dict(json.loads((folder / _CHECKSUMS).read_bytes()))
        (folder / _CHECKSUMS).unlink()
    except (OSError, ValueError, TypeError):
        recorded = {}  # The last run was killed, or recorded no checksums.
    changed = {name for name, checksum in _checksums(folder).items() if recorded.get(name, checksum) != checksum}
    losses = []
    if DATABASE in changed or ((folder / DATABASE).exists() and not is_intact(folder / DATABASE)):
        drop_store(folder)
        losses.append("Starting without the cached store: it is damaged")
    if changed - {DATABASE}:
        shutil.rmtree(folder / _MODEL)
        losses.append("Starting without the cached model: it is damaged")
    yield losses
    with suppress(OSError):
        (folder / _CHECKSUMS).write_text(json.dumps(_checksums(folder)))


def drop_store(folder: Path) -> None:
    """Delete the database. All that matters in it can be had from GitHub again."""
    for suffix in ("", "-wal", "-shm"):
        (folder / f"{DATABASE}{suffix}").unlink(missing_ok=True)


def _checksums(folder: Path) -> dict[str, str]:
    found = {}
    for path in filter(Path.is_file, [folder / DATABASE, *folder.glob(f"{_MODEL}/hub/*/snapshots/**/*")]):
        with path.open("rb") as file:
            found[path.relative_to(folder).as_posix()] = hashlib.file_digest(file, "sha256").hexdigest()
    return found
