"""The fake, and everything the client sends, against GitHub's OpenAPI description and GraphQL schema.

Every test that uses the fake is checked in this way. These make sure that the check is on, that it can fail,
and that it has seen each kind of request and webhook.
"""

import inspect

import pytest
from graphql import build_schema

from bot.github.client import Client
from bot.github.repo import Repo
from tests.fake_github import graph, shapes
from tests.fake_github.contract import load_contract
from tests.fake_github.messages import Answer, Call


@pytest.fixture
def contract():
    return load_contract() or pytest.skip("GITHUB_SCHEMAS does not name GitHub's npm packages")


def test_every_request_of_the_client_and_its_answer(contract, github):
    hosted = github.create_repo()
    hosted.push({".github/crashbot.yml": "dry_run: true", ".github/crashbot/signatures/a.yml": "id: a"})
    issue = hosted.open_issue("Crash", "It crashed", labels=["bug"])
    issue.close(milestone="1.2")
    hosted.open_issue("Change", None, pull_request=True)
    comment = issue.comment("Me too", author=None)
    github.deliver(github.take_webhooks()[0], f"{github.web_url}/nowhere")
    github.calls.clear(), github.breaches.clear(), contract.operations.clear()
    github.redeliver = lambda hook: None

    app = github.app()
    client = app.client(app.installation_for("acme/widgets").id)
    app.login(), app.installations(), app.installation(hosted.installation.id), client.repositories()
    app.redeliver(app.failed_deliveries()[0].id)
    Client.with_token(github.server(), github.user_token()).login()
    Client.with_token(github.server(), github.workflow_token(hosted)).login()
    arguments = {
        "number": 1,
        "numbers": [1],
        "body": "Text",
        "title": "Title",
        "comment_id": comment.id,
        "node_ids": [f"IC_{comment.id}"],
        "names": ["crash"],
        "name": "crash",
        "login": "maria",
        "content": "+1",
    }
    methods = inspect.getmembers(client.repo("acme/widgets"), inspect.ismethod)
    for name, method in sorted(methods, key=lambda each: each[0].startswith("delete")):
        if hasattr(Repo, name) and not name.startswith("_"):
            wanted = inspect.signature(method).parameters
            result = method(**{key: value for key, value in arguments.items() if key in wanted})
            if inspect.isgenerator(result):
                list(result)

    assert github.breaches == []
    assert len(contract.operations) >= 20
    assert {call.headers["x-github-api-version"] for call in github.calls} == {"2022-11-28"}


def test_every_webhook(contract, github):
    repo, other = github.create_repo(), github.create_repo("acme/gadgets")
    issue = repo.open_issue("Crash", "It crashed")
    comment = issue.comment("Me too")
    comment.edit("Me three"), comment.delete()
    repo.open_issue("Change", pull_request=True).comment("Looks good")
    issue.edit(body="It crashed badly"), issue.label("crash"), issue.unlabel("crash")
    issue.close(milestone="1.2"), issue.reopen(), issue.transfer(other).delete()
    repo.push({"a": "b"}), repo.rename("acme/things"), repo.archive(), repo.archive(False)
    github.remove(other), repo.delete()
    github.suspend(repo.installation), github.suspend(repo.installation, False), github.uninstall(repo.installation)

    assert github.breaches == []
    assert len({(hook.event, hook.action) for hook in github.take_webhooks()}) == 22


def test_the_fakes_graphql_fields_are_githubs(contract):
    for name, ours in build_schema(graph.SCHEMA).type_map.items():
        theirs = contract.graphql_schema.type_map[name]
        assert type(ours) is type(theirs)
        assert getattr(ours, "values", {}).keys() <= getattr(theirs, "values", {}).keys()
        for field_name, field in getattr(ours, "fields", {}).items() if not name.startswith("__") else ():
            real = theirs.fields[field_name]
            assert str(field.type) == str(real.type), f"{name}.{field_name}"
            assert all(str(arg.type) == str(real.args[key].type) for key, arg in getattr(field, "args", {}).items())


@pytest.mark.parametrize(
    ("method", "tail", "query", "body", "change", "complaint"),
    [
        ("GET", "/issues/1", {}, None, {"number": "1"}, "$.number"),
        ("GET", "/issues/1", {}, None, {"created_at": "yesterday"}, "date-time"),
        ("GET", "/issues/1", {"colour": "red"}, None, {}, "no parameter 'colour'"),
        ("GET", "/issues", {"state": "any"}, None, {}, "'any' is not one of"),
        ("POST", "/issues/1/comments", {}, {"text": "Hello"}, {}, "'body' is a required property"),
        ("PUT", "/issues/1/comments", {}, None, {}, "is not in GitHub's API"),
    ],
)
def test_a_breach_is_found(contract, github, method, tail, query, body, change, complaint):
    answer = Answer(200, shapes.issue(github.create_repo().open_issue("Crash")) | change)
    problems = contract.check_call(Call(method, f"/repos/acme/widgets{tail}", query, {}, body), answer)
    assert any(complaint in problem for problem in problems)


def test_a_bad_query_and_a_bad_webhook_are_found(contract):
    assert "Cannot query field 'nickname'" in contract.check_query("{ viewer { nickname } }")[0]
    assert "required property" in contract.check_webhook("issues", {"action": "opened"})[0]
