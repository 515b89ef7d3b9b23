"""GitHub's rate limits, with an hour that a test can shorten."""

import math
import time
from collections import defaultdict, deque

from tests.fake_github.messages import Refusal


def secondary_limit(status, seconds):
    headers = {} if seconds is None else {"retry-after": str(math.ceil(seconds))}
    return Refusal(status, "You have exceeded a secondary rate limit. Please wait a few minutes.", headers)


class Limits:
    def __init__(self):
        self.quota, self.workflow_quota, self.anonymous_quota = 5000, 1000, 60
        self.window = 3600
        """The length of an hour, in seconds."""
        self.writes_per_minute = self.writes_per_hour = None
        """GitHub's are 80 and 500."""
        self.query_items = 100
        """A GraphQL query for more issues or comments than this hits the resource limit."""
        self.reset()

    def reset(self):
        """Begin a new hour."""
        self._hours = {}
        self._writes = defaultdict(deque)

    def spend(self, token, resource):
        """The headers for the answer, and whether the quota had room for the request."""
        quota = {"workflow": self.workflow_quota, "anonymous": self.anonymous_quota}.get(token.kind, self.quota)
        end, used = self._hours.get((token.account, resource), (0, 0))
        if end <= time.time():
            end, used = math.ceil(time.time() + self.window), 0
        allowed = used < quota
        used += allowed
        self._hours[token.account, resource] = end, used
        values = {"limit": quota, "remaining": max(quota - used, 0), "used": used, "reset": end, "resource": resource}
        return {f"x-ratelimit-{name}": str(value) for name, value in values.items()}, allowed

    def write(self, token):
        now, times = time.time(), self._writes[token.account]
        while times and times[0] <= now - self.window:
            times.popleft()
        for most, span in ((self.writes_per_minute, self.window / 60), (self.writes_per_hour, self.window)):
            if most and len(times) >= most and times[-most] > now - span:
                raise secondary_limit(403, times[-most] + span - now)
        times.append(now)
