"""Save a database and the fake GitHub as text, and bring them back."""

import itertools
import json
import re
import socket
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg

from tests.fake_github.history import History
from tests.fake_github.issues import ByUpdate
from tests.store.databases import empty_database, postgres_programs

_ISSUE = ("id", "updated_at", "state", "state_reason", "closed_at", "milestone", "locked")


def sqlite_file(url):
    return url.removeprefix("sqlite:///")


def save_database(url, folder):
    if url.startswith("sqlite"):
        for name, suffix in (("database.sql", ""), ("jobs.sql", "-jobs")):
            with closing(sqlite3.connect(sqlite_file(url) + suffix)) as connection:
                (folder / name).write_text("\n".join(connection.iterdump()) + "\n")
    else:
        dump = subprocess.check_output([postgres_programs() / "pg_dump", "--no-owner", url], text=True)
        dump = dump.replace(f"\t{socket.gethostname()}-", "\thost-").replace(f"\n{socket.gethostname()}-", "\nhost-")
        # Older clients do not know \restrict.
        (folder / "database.sql").write_text(re.sub(r"(?m)^(?:--(?: .*)?|\\(?:un)?restrict .*)?\n", "", dump))


def restore_database(folder, scratch):
    """The URL of a copy of the database in `folder`, whose name is the database's kind."""
    url = empty_database(folder.name, scratch)
    if folder.name == "sqlite":
        for name, suffix in (("database.sql", ""), ("jobs.sql", "-jobs")):
            with closing(sqlite3.connect(sqlite_file(url) + suffix)) as connection:
                connection.executescript((folder / name).read_text())
    else:
        command = [postgres_programs() / "psql", "-X", "-v", "ON_ERROR_STOP=1", "-f", folder / "database.sql", url]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return url


def jobs(url):
    """The state of each job in the queue's database, by its id."""
    if url.startswith("sqlite"):
        connection, table = sqlite3.connect(sqlite_file(url) + "-jobs"), "workflow_status"
    else:
        connection, table = psycopg.connect(url), "dbos.workflow_status"
    with closing(connection):
        return dict(connection.execute(f"SELECT workflow_uuid, status FROM {table}").fetchall())


def files_of(checkout):
    files = sorted(file for file in Path(checkout).rglob("*") if file.is_file())
    return {file.relative_to(checkout).as_posix(): file.read_text() for file in files}


def save_github(repo, upstream, folder):
    state = {"now": repo.github.now(), "next_id": repo.github.next_id()}
    state |= {"installation": repo.installation.id, "installed_at": repo.installation.created_at}
    state |= _saved(repo) | {"upstream": _saved(upstream)}
    state |= {"git": repo.history.git.run("fast-export", "--all") + "\n", "closers": repo.history.closers}
    (folder / "github.json").write_text(json.dumps(state, indent=1) + "\n")


def restore_github(github, folder, scratch):
    """The repository, its git history and its upstream, with the ids and times that the database in `folder` knows."""
    state = json.loads((folder / "github.json").read_text())
    github.advance(max(0, state["now"] + 1 - github.now()))
    ids = itertools.count(state["next_id"])
    with github.quiet():
        repo = _restore(github, state, ids)
        github.next_id = itertools.chain([state["installation"]], ids).__next__
        github.install(repo, at=state["installed_at"])
        repo.files = files_of(folder.parent / "checkout")
        if "upstream" in state:
            _restore(github, state["upstream"], ids)
    if "git" in state:
        history = History(repo, scratch / "git")
        history.git.run("fast-import", "--quiet", stdin=state["git"])
        history.git.run("reset", "--hard")
        history.closers = {int(number): tuple(closer) for number, closer in state["closers"].items()}
    return repo


def _saved(repo):
    issues = [
        {name: getattr(issue, name) for name in ("number", "title", "body", "author", "created_at", "labels", *_ISSUE)}
        | {
            "duplicate_of": issue.duplicate_of and issue.duplicate_of.number,
            "timeline": issue.timeline,
            "comments": [
                {name: getattr(comment, name) for name in ("id", "author", "created_at", "updated_at", "body")}
                for comment in issue.comments
            ],
        }
        for issue in repo.issues.values()
    ]
    return {"id": repo.id, "name": repo.full_name, "issues": issues}


def _restore(github, state, ids):
    github.next_id = itertools.chain([state["id"]], ids).__next__
    repo, by_update = github.create_repo(state["name"], installed=False), ByUpdate()
    for saved in state["issues"]:
        texts = (saved[name] for name in ("title", "body", "author", "created_at"))
        issue = repo.open_issue(*texts, labels=saved["labels"], number=saved["number"])
        for each in saved["comments"]:
            comment = issue.comment(each["body"], each["author"], each["created_at"])
            repo.forget_comment(comment)
            comment.id, comment.updated_at = each["id"], each["updated_at"]
            repo.keep_comment(comment)
        for name in _ISSUE:
            setattr(issue, name, saved[name])
        issue.duplicate_of = repo.issues.get(saved["duplicate_of"])
        issue.timeline = [tuple(event) for event in saved["timeline"]]
        # The fake of the first recording kept no close in the timeline. The maintainer made them all.
        if issue.closed_at and not any(event[0] == "closed" for event in issue.timeline):
            issue.timeline.append(("closed", "maria", None, issue.closed_at))
        by_update.add(issue)
    repo.issues_by_update = by_update
    return repo
