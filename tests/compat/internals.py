"""The only imports of the bot's internals in this folder. When one of them moves, change it here."""

import json

from bot.match.fingerprint import Fingerprint
from bot.service.jobs import Job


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
    return [reread_job({"kind": kind} | fields) for kind in kinds]
