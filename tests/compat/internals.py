"""The only imports of the bot's internals in this folder. When one of them moves, change it here."""

import json

from bot.match.fingerprint import Fingerprint
from bot.service.jobs import Job, ScheduledJob
from tests.support.process import queue_of


def reread_fingerprint(stored):
    """The stored fingerprint's JSON, after this release has read it and written it again."""
    return json.loads(Fingerprint.from_bytes(stored).to_bytes())


def reread_job(stored):
    return json.loads(Job.model_validate_json(json.dumps(stored)).model_dump_json())


def job_of_each_kind():
    """Each has every field."""
    kinds = Job.model_json_schema()["properties"]["kind"]["enum"]
    fields = {
        "installation_id": 5,
        "repository_id": 6,
        "full_name": "a/b",
        "number": 7,
        "opened": True,
        "bot": "b[bot]",
    }
    fields |= {"added": [8], "for_each": "sync", "delivery": "d", "asked_at": 9.5, "failures": 1, "capped": True}
    fields |= {"sender": 10, "command": True, "suspect": True, "again": True}
    return [reread_job({"kind": kind} | fields) for kind in kinds]


def queue_each_kind(url, repo, issue, asking):
    """Queue a job of each kind, and one that is suspected of killing the process. The look-up is for `asking`."""
    fields = {"installation_id": repo.installation.id, "repository_id": repo.id, "full_name": repo.full_name}
    numbers = {job["kind"]: issue.number for job in job_of_each_kind()} | {"package": asking.number}
    jobs = [Job(kind=kind, number=number, **fields) for kind, number in numbers.items()]
    with queue_of(url) as queue:
        for job in [*jobs, Job(kind="issue", number=issue.number, suspect=True, **fields)]:
            queue.put(ScheduledJob(job), "recorded")
