"""GitHub's rate limits, with an hour that a test can shorten."""

import math
import time
from collections import defaultdict, deque

from graphql import FragmentSpreadNode, VariableNode, parse

from tests.fake_github.messages import Refusal


def secondary_limit(status, seconds):
    headers = {} if seconds is None else {"retry-after": str(math.ceil(seconds))}
    return Refusal(status, "You have exceeded a secondary rate limit. Please wait a few minutes.", headers)


def points(call):
    """Price a query by GitHub's formula: a hundredth of the requests that its connections could take, at least 1."""
    operation, *fragments = parse(call.body["query"]).definitions
    named = {each.name.value: each.selection_set for each in fragments}

    def number(node):
        return call.body["variables"][node.name.value] if isinstance(node, VariableNode) else int(node.value)

    def requests(selections, times):
        total = 0
        for each in selections.selections if selections else ():
            sizes = [it.value for it in getattr(each, "arguments", None) or () if it.name.value in ("first", "last")]
            inside = named[each.name.value] if isinstance(each, FragmentSpreadNode) else each.selection_set
            total += times * len(sizes) + requests(inside, times * (number(sizes[0]) if sizes else 1))
        return total

    return max(1, round(requests(operation.selection_set, 1) / 100))


class Limits:
    def __init__(self):
        self.quota, self.workflow_quota, self.anonymous_quota = 5000, 1000, 60
        self.window = 3600
        """The length of an hour, in seconds."""
        self.writes_per_minute = self.writes_per_hour = None
        """GitHub's are 80 and 500."""
        self.query_items = 100
        """A GraphQL query for more issues or comments than this hits the resource limit."""
        self.tags_a_page = 100
        """A query for more tags than this takes too long, and gets a 502."""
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
