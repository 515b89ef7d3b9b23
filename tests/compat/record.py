"""Store what the checked-out release makes: `python -m tests.compat.record VERSION`. See README.md."""

import json
import shutil
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.compat import internals, outside, stored
from tests.fake_github import FakeGitHub
from tests.store.databases import KINDS, empty_database
from tests.support.process import SCALED_DOWN, Service, wait_for
from tests.support.samples import NO_TRACE, QUESTION, backtrace, crash

COMMANDS = ["classify", "replay", "digest", "setup", "serve", "sync", "retriage", "action"]
COMMANDS += [f"signatures {name}" for name in ("list", "check", "draft", "schemas")]
WRITTEN_BY_HAND = ("issues.jsonl", "report.md", "documented.py")


def save(path, value):
    path.write_text(json.dumps(value, indent=1) + "\n")


def history(github, release):
    """The repository before the installation."""
    repo, long_ago = github.create_repo(installed=False), github.now() - 400 * 86_400
    repo.push(stored.files_of(release / "checkout"))
    for day, family in enumerate((1, 2, 3, 4, 5, 5)):
        repo.open_issue(*crash(family), author="olga", at=long_ago + day * 86_400)
    repo.issues[1].comment("Ça plante aussi chez moi.", "maria", at=long_ago + 60)
    repo.issues[6].close(duplicate_of=repo.issues[5], at=long_ago + 7 * 86_400)
    repo.open_issue(*crash(6), at=long_ago + 8 * 86_400)
    repo.open_issue(*QUESTION, at=long_ago + 9 * 86_400)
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
    parts = {part: repo.open_issue(*text) for part, text in texts.items()}
    settle()
    commands = [parts["rejected"].comment("/crashbot not #2"), parts["unmarked"].comment("/crashbot not #3")]
    commands.append(parts["ignored"].comment("/crashbot ignore", "maria"))
    parts["unlabelled"].unlabel("seen-before")
    parts["deleted"].replies[0].delete()
    settle()
    # Without the commands, a later release has only the stored cases and the markers to go by.
    for command in commands:
        command.delete()
    settle()
    outside.bot("retriage", service.settings)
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
        assert set(github.deliver_all(service.webhook_url)) == {202}
        wait_for(lambda: service.metric("crashbot_queued_jobs", state="running"), "a job to start")
        service.kill()


def record_service(release, kind, scratch):
    folder = release / kind
    folder.mkdir(exist_ok=True)
    with FakeGitHub(check=False) as github:
        with github.quiet():
            repo = history(github, release)
        database = {"CRASHBOT_DATABASE_URL": (url := empty_database(kind, scratch))}
        settings = outside.NOWHERE | github.app_env(scratch) | SCALED_DOWN | database | {"CRASHBOT_WORKERS": "1"}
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
        stored.save_github(repo, folder)
        save(release / "parts.json", {part: issue.number for part, issue in parts.items()})


def main(version):
    release, latest = outside.RELEASES / version, outside.releases()[-1]
    if not release.exists():
        shutil.copytree(latest / "checkout", release / "checkout")
        for name in WRITTEN_BY_HAND:
            shutil.copy(latest / name, release)
    for name, command in outside.JSON_COMMANDS.items():
        (release / f"{name}.out.jsonl").write_text(outside.bot(command, cwd=release / "checkout"))
    save(release / "flags.json", {command: outside.flags(command) for command in COMMANDS})
    (release / "jobs.jsonl").write_text("".join(json.dumps(job) + "\n" for job in internals.job_of_each_kind()))
    for kind in KINDS:
        with TemporaryDirectory() as scratch:
            record_service(release, kind, Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:])
