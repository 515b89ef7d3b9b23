"""Store what the checked-out release makes: `python -m tests.compat.record FOLDER`. See README.md."""

import json
import shutil
import sys
import time
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.compat import internals, outside, stored
from tests.fake_github import FakeGitHub
from tests.fake_github.history import History
from tests.fake_index import FakeIndex
from tests.store.databases import KINDS, empty_database
from tests.support.dependencies import through
from tests.support.process import SCALED_DOWN, Service, wait_for
from tests.support.samples import NO_TRACE, QUESTION, backtrace, crash

COMMANDS = ["classify", "replay", "digest", "fixes", "doctor", "setup", "serve", "sync", "retriage", "action"]
COMMANDS += [f"signatures {name}" for name in ("list", "check", "draft", "schemas")]
WRITTEN_BY_HAND = ("issues.jsonl", "report.md", "documented.py")


def save(path, value):
    path.write_text(json.dumps(value, indent=1) + "\n")


def missing_name(package):
    lines = [
        "Traceback (most recent call last):",
        '  File "/venv/lib/python3.11/site-packages/sprocket/core.py", line 7, in <module>',
        f"    from {package} import spin",
        f"ImportError: cannot import name 'spin' from '{package}'",
    ]
    return f"Importing {package} fails", "\n".join([*lines, f"{package}==2.0"])


def library(github):
    """The upstream, which does not have the App."""
    repo, long_ago = github.create_repo("lib/gramlib", installed=False), github.now() - 9 * 86_400
    repo.open_issue(*through(None, version="0.1.10"), author="pat", at=long_ago)
    repo.open_issue(*crash(10), author="pat", at=long_ago + 60)
    return repo


def history(github, release, scratch):
    """The repository before the installation. Its issue 9 was fixed, and the fix released."""
    repo, long_ago = github.create_repo(installed=False), github.now() - 400 * 86_400
    repo.push(stored.files_of(release / "checkout"))
    for day, family in enumerate((1, 2, 3, 4, 5, 5)):
        repo.open_issue(*crash(family), author="olga", at=long_ago + day * 86_400)
    repo.issues[1].comment("Ça plante aussi chez moi.", "maria", at=long_ago + 60)
    repo.issues[6].close(duplicate_of=repo.issues[5], at=long_ago + 7 * 86_400)
    repo.open_issue(*crash(6), at=long_ago + 8 * 86_400)
    repo.open_issue(*QUESTION, at=long_ago + 9 * 86_400)
    github.advance(-7200)
    fixed, commits = repo.open_issue(*crash(7)), History(repo, scratch / "git")
    commits.git.release("v1.2.0")
    github.advance(3600)
    commits.close(fixed, commits.git.commit("Check the pointer"))
    commits.git.release("v1.3.0")
    github.advance(3600)
    return repo


def live_through(github, repo, service):
    """People use the tracker while the bot answers. Gives the issues by their part in the tests."""

    def settle():
        while github.deliver_all(service.webhook_url):
            service.idle()

    github.install(repo)
    settle()
    texts = {"answered": NO_TRACE, "waiting": NO_TRACE, "rejected": crash(2), "unmarked": crash(3)}
    texts |= {"unlabelled": crash(4), "ignored": crash(5), "deleted": crash(5)}
    texts["attached"] = (crash(6)[0], f"It crashes: [gdb.log]({github.attach('gdb.log', backtrace(6).encode())})")
    texts["repeat"] = (crash(7)[0], f"gizmo build 1.2.0\n\n{crash(7)[1]}")
    texts |= {
        "no_crash": crash(8),
        "linked": crash(9),
        "downstream": through("gizmo"),
        "looked_up": missing_name("gadget"),
    }
    parts = {part: repo.open_issue(*text) for part, text in texts.items()}
    settle()
    commands = [parts["rejected"].comment("/crashbot not #2"), parts["unmarked"].comment("/crashbot not #3")]
    commands.append(parts["ignored"].comment("/crashbot ignore", "maria"))
    parts["no_crash"].comment("/crashbot not-a-crash", "maria")
    parts["linked"].comment("/crashbot same lib/gramlib#2", "maria")
    repo.issues[9].edit(body=f"{crash(11)[1]}\n\n{crash(7)[1]}")
    parts["unlabelled"].unlabel("seen-before")
    parts["deleted"].replies[0].delete()
    settle()
    # Without the commands, a later release has only the stored cases and the markers to go by.
    for command in commands:
        command.delete()
    settle()
    with github.quiet():
        parts["asking"] = repo.open_issue(*missing_name("doodad"))
    # With no index, the last issue's question is left open.
    outside.bot("retriage", service.settings | {"CRASHBOT_PACKAGE_INDEX": "none"})
    settle()
    return parts


def leave_jobs(github, repo, service, parts):
    """Kill the service while GitHub keeps it waiting, so that one job is running and the others are queued."""
    with github.mutex:
        parts["running"] = repo.open_issue(*crash(1))
        # It is dated before the installation, so only its job's `opened` earns it a reply.
        parts["queued"] = repo.open_issue(*crash(5), at=github.now() - 86_400)
        parts["answered"].comment(f"```\n{backtrace(1)}\n```")
        parts["ignored"].edit(body=crash(1)[1])
        for part in ("rejected", "unmarked", "unlabelled", "deleted"):
            parts[part].comment("It still happens.")
        with github.quiet():
            parts["unmarked"].replies[0].edit("A maintainer rewrote this, marker and all.", by="maria")
        assert 202 in github.deliver_all(service.webhook_url)
        wait_for(lambda: service.metric("crashbot_queued_jobs", state="running"), "a job to start")
        service.kill()
    internals.queue_each_kind(service.settings["CRASHBOT_DATABASE_URL"], repo, parts["looked_up"], parts["asking"])


def record_service(release, kind, scratch):
    folder = release / kind
    folder.mkdir(exist_ok=True)
    with FakeGitHub(check=False) as github, FakeIndex(port=outside.INDEX_PORTS[kind]) as index:
        with github.quiet():
            repo, upstream = history(github, release, scratch), library(github)
        outside.publish(index, "gadget")
        database = {"CRASHBOT_DATABASE_URL": (url := empty_database(kind, scratch))}
        settings = outside.NOWHERE | github.app_env(scratch) | SCALED_DOWN | database
        settings |= {"CRASHBOT_WORKERS": "1", "CRASHBOT_PACKAGE_INDEX": index.url}
        with Service(settings, scratch) as service:
            parts = live_through(github, repo, service.ready())
            parts["waiting"].edit(title="Segfault at each start")
            save(release / "routes.json", outside.routes(service, github.take_webhooks()[0]))
            service.idle()
            outside.bot(f"sync {repo.full_name} --export {folder / 'export.jsonl'}", settings)
            save(folder / "digest.json", outside.json_lines(outside.bot("digest --json", database)))
            time.sleep(1)  # GitHub's times are in whole seconds, and the next changes must be later.
            leave_jobs(github, repo, service, parts)
        stored.save_database(url, folder)
        stored.save_github(repo, upstream, folder)
        save(release / "parts.json", {part: issue.number for part, issue in parts.items()})


def main(folder):
    release, latest = outside.RELEASES / folder, outside.releases()[-1]
    if not release.exists():
        shutil.copytree(latest / "checkout", release / "checkout")
        for name in WRITTEN_BY_HAND:
            shutil.copy(latest / name, release)
    (release / "version").write_text(version("crashbot") + "\n")
    for name, command in outside.JSON_COMMANDS.items():
        (release / f"{name}.out.jsonl").write_text(outside.bot(command, cwd=release / "checkout"))
    save(release / "flags.json", {command: outside.flags(command) for command in COMMANDS})
    (release / "jobs.jsonl").write_text("".join(json.dumps(job) + "\n" for job in internals.job_of_each_kind()))
    for kind in KINDS:
        with TemporaryDirectory() as scratch:
            record_service(release, kind, Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:])
