"""A repository that follows `lib/gramlib`, served by the App or by the Action."""

from contextlib import contextmanager

from tests.cli.test_action import Workflow
from tests.support.dependencies import through
from tests.tracker.nightly.support import Stage, days_ago

SETTINGS = ".github/crashbot.yml"
FOLLOW = "upstream:\n  - repository: lib/gramlib\n    packages: [gramlib]\n"
NAMED = "gramlib issue 1 (`lib/gramlib#1`)"
"""The fake is not github.com, so a reply has no link."""


class App:
    def __init__(self, stage):
        self.stage, self.repo, self.settle = stage, stage.repo, stage.settle

    def night(self):
        assert self.stage.night().failures == []


class Action:
    def __init__(self, workflow):
        self.workflow, self.repo = workflow, workflow.repo

    def night(self):
        self.workflow.night()

    def settle(self):
        for hook in self.workflow.github.take_webhooks():
            is_ours = hook.payload.get("repository", {}).get("id") == self.repo.id
            if is_ours and hook.event in ("issues", "issue_comment") and hook.payload["sender"]["type"] != "Bot":
                done = self.workflow.run(hook.event, hook.body)
                assert done.exit_code == 0, done.output


@contextmanager
def served(way, github, folder):
    if way == "action":
        github.advance(-7200)  # A nightly run leaves the last minutes' issues to their own runs.
        yield Action(Workflow(github, folder))
    else:
        with Stage(github, folder) as stage:
            yield App(stage)


def library(github, name="lib/gramlib"):
    """A public repository without the App, whose first issue is the crash."""
    repo = github.create_repo(name, installed=False)
    with github.quiet():
        repo.open_issue(*through(None, version="0.1.10"), author="pat", at=days_ago(9))
    return repo


def said(issue):
    return "\n".join(reply.body for reply in issue.replies)


def calls_to(github, repo):
    def is_about(call):
        variables = call.body["variables"] if call.path == "/graphql" else {}
        named = f"/repos/{variables.get('owner')}/{variables.get('name')}" if variables else call.path
        return f"{named}/".startswith((f"/repos/{repo.full_name}/", f"/repositories/{repo.id}/"))

    return [call for call in github.calls if is_about(call)]
