"""What `/metrics` shows. Labels come from fixed sets, and name no repository."""

from prometheus_client import Counter, Gauge, Histogram

DELIVERIES = Counter("crashbot_deliveries", "Webhook deliveries, by the status of our answer.", ["status"])
ACK_SECONDS = Histogram("crashbot_ack_seconds", "Time to answer a delivery.")
JOBS = Counter("crashbot_jobs", "Jobs that ran: done, waiting, retried or failed.", ["kind", "result"])
JOB_SECONDS = Histogram(
    "crashbot_job_seconds", "Time that a job ran.", ["kind"], buckets=(0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 120, 600)
)
QUEUED = Gauge("crashbot_queued_jobs", "Unfinished jobs of all processes, up to 10,000.", ["queue", "state"])
LOOKS = Counter("crashbot_looks", "Issues reconciled, by result.", ["result"])
COMMENTS = Counter("crashbot_comments", "Comments posted or edited, outside the nightly run.", ["action"])
SYNCED = Counter("crashbot_synced_items", "Items that a sync has dealt with.", ["stage"])
NIGHTLY_FAILURES = Counter("crashbot_nightly_failures", "Issues and repositories that failed in the nightly run.")
TAKEN_OVER = Counter("crashbot_jobs_taken_over", "Jobs taken over from dead workers.")
GITHUB_CALLS = Counter("crashbot_github_calls", "Requests to GitHub. Status 0 is no answer.", ["method", "status"])


def count_call(method: str, status: int) -> None:
    GITHUB_CALLS.labels(method, str(status)).inc()
