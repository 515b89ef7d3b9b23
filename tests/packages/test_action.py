"""Look-ups by the Action."""

from tests.cli.test_action import Workflow
from tests.packages.support import publish
from tests.packages.test_pipeline import BODY


def test_an_events_run_replies_once_the_answer_is_there_and_the_night_changes_nothing(github, index, tmp_path):
    publish(index, "+-")
    github.advance(-3600)
    workflow = Workflow(github, tmp_path)
    workflow.night()
    issue = workflow.repo.open_issue("It fails", BODY)
    hook = github.take_webhooks()[-1]
    assert workflow.run(hook.event, hook.body, CRASHBOT_PACKAGE_INDEX=index.url).exit_code == 0
    assert "Install `gadget<2.0`" in issue.replies[0].body
    assert [call.method for call in github.writes if "comments" in call.path] == ["POST"]
    assert len(github.calls) <= 20
    for asks in (True, False):
        index.served.clear()
        assert workflow.run("schedule", CRASHBOT_PACKAGE_INDEX=index.url).exit_code == 0
        assert bool(index.served) == asks
        assert [call for call in github.writes if "comments" in call.path] == []
