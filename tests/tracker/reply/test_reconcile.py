"""One comment and three labels, through an issue's life."""

import pytest

from bot.render.comment import NOTHING_LEFT, THANKS
from bot.store import states
from bot.store.tables import Comment, Issue, IssueState
from bot.text.markers import Marker, without_marker
from bot.tracker.reply.plan import plan
from tests.fake_github import Fault
from tests.render.support import verdict_for
from tests.support.samples import NO_TRACE, QUESTION, backtrace, crash, functions

PYTHON_ERROR = """```
Traceback (most recent call last):
  File "/srv/env/lib/python3.12/site-packages/widgets/export.py", line 40, in save
    write(page)
{}
```"""


def test_a_repeated_crash_gets_one_comment_and_its_labels_in_few_calls(github, opened):
    issue = opened(*crash(1))
    [reply] = issue.replies
    assert "**Same crash as** #1:" in reply.body
    assert issue.labels == ["crash", "possible-duplicate"]
    assert len(github.calls) <= 6  # The last reads the tags, once, to place the trace.


def test_no_comment_without_something_to_say(github, opened):
    question, new_crash = opened(*QUESTION), opened(*crash(2))
    assert (question.comments, question.labels) == ([], [])
    assert (new_crash.comments, new_crash.labels) == ([], ["crash"])


def test_repeated_and_reversed_deliveries_write_nothing_more(github, service, repo):
    issue = repo.open_issue(*QUESTION)
    issue.edit(title=crash(1)[0], body=crash(1)[1])
    issue.comment("It happens every time.")
    hooks = github.take_webhooks()
    service.settle(hooks[::-1])
    service.settle(hooks + github.take_webhooks())
    assert len(issue.replies) == 1
    assert [call.method for call in github.writes] == ["POST", "POST"]


def test_a_late_webhook_for_the_original_does_not_hide_it(github, service, repo):
    first, second = repo.open_issue(*crash(2)), repo.open_issue(*crash(2))
    service.settle(github.take_webhooks()[1:])
    assert f"#{first.number}:" in second.replies[0].body


def test_a_backtrace_ends_the_request_and_starts_the_matching(service, opened):
    issue = opened(*NO_TRACE)
    [reply] = issue.replies
    assert "gdb" in reply.body
    assert issue.labels == ["crash", "needs-backtrace"]
    issue.comment(f"Here it is:\n```\n{backtrace(1)}\n```")
    service.settle()
    assert issue.replies == [reply]
    assert "**Same crash as** #1" in reply.body
    assert "-ex" not in reply.body
    assert issue.labels == ["crash", "possible-duplicate"]


def test_the_comment_shrinks_when_nothing_is_left_to_say(service, opened):
    issue = opened(*NO_TRACE)
    issue.edit(title=QUESTION[0], body=QUESTION[1])
    service.settle()
    assert without_marker(issue.replies[0].body) == NOTHING_LEFT
    assert issue.labels == []


def test_a_stored_request_of_a_retired_kind_ends_without_thanks():
    issue, state = Issue(repository_id=1, labels=[], state="open"), IssueState(requests=["full-trace"], labels={})
    verdict = verdict_for("```\nKeyError: 'sku'\n```")
    changes = plan(issue, state, [Comment(body="Please paste the whole trace")], verdict, None, [])
    assert changes.after == NOTHING_LEFT


def test_a_reporter_who_sends_the_backtrace_is_thanked_for_good(service, opened):
    issue = opened(*NO_TRACE)
    for text in (backtrace(2), "Any news?"):
        issue.comment(text)
        service.settle()
        assert without_marker(issue.replies[0].body) == THANKS


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Cannot save", PYTHON_ERROR.format("OSError: [Errno 28] No space left on device")),
        ("Feature request: support gutters", "It would be nice to have them.\n" + PYTHON_ERROR.format("KeyError: 'g'")),
    ],
)
def test_a_failure_that_is_not_the_projects_gets_no_label(opened, title, body):
    assert opened(title, body).labels == []
    assert opened("Cannot save", PYTHON_ERROR.format("KeyError: 'margin'")).labels == ["crash"]


def test_a_comment_follows_its_original_only_when_its_advice_changes(github, service, repo, opened):
    issue = opened(*crash(1))
    github.calls.clear()
    for change in (lambda: repo.issues[1].close("not_planned"), repo.issues[1].reopen, repo.issues[1].close):
        change()
        service.settle()
    assert not github.writes
    repo.issues[1].reopen()
    github.advance(60)
    repo.issues[1].comment("Fixed in 1.4.0.", "maria"), repo.issues[1].close()
    service.settle()
    assert "fixed in 1.4.0" in issue.replies[0].body.replace("widgets ", "")
    repo.issues[1].delete()
    service.settle()
    assert "#1" not in without_marker(issue.replies[0].body)
    assert issue.labels == ["crash"]


def test_an_earlier_issue_that_gains_its_trace_late_is_found(service, opened):
    first, second = opened(*NO_TRACE), opened(*crash(2))
    first.comment(f"```\n{backtrace(2)}\n```")
    service.settle()
    assert f"**Same crash as** #{first.number}" in second.replies[0].body


def test_a_pasted_marker_is_not_our_comment(github, service, repo, opened):
    ours = opened(*crash(1)).replies[0].body
    issue = repo.open_issue(*crash(1))
    copies = [issue.comment(ours, author=author) for author in ("mallory", "other[bot]")]
    service.settle()
    assert len(issue.replies) == 1
    assert [copy.body for copy in copies] == [ours, ours]


def test_our_comment_is_found_on_a_later_page(github, service, repo):
    issue = repo.open_issue(*NO_TRACE)
    with github.quiet():
        for _ in range(100):
            issue.comment("+1", author="bob")
    service.settle()
    issue.edit(body=crash(1)[1])
    service.settle()
    [reply] = issue.replies
    assert "Same crash as" in reply.body


def test_a_quotation_of_our_comment_is_not_read_as_the_reporters(github, service, opened):
    issue = opened(*NO_TRACE)
    github.calls.clear()
    issue.comment(
        "> **Same crash as** #1\n" + "".join(f"> {line}\n" for line in backtrace(1).splitlines()) + "\nIs it?"
    )
    service.settle()
    assert not github.writes


def test_no_first_comment_on_an_old_or_a_closed_issue(github, service, repo):
    repo.issues[1].edit(title=NO_TRACE[0], body=NO_TRACE[1])
    closed = repo.open_issue(*NO_TRACE)
    closed.close()
    service.settle()
    assert not github.writes
    closed.reopen()
    service.settle()
    assert len(closed.replies) == 1


def test_what_people_undo_stays_undone(github, service, opened):
    issue = opened(*NO_TRACE)
    issue.unlabel("crash")
    issue.replies[0].delete()
    issue.edit(body=crash(1)[1])
    service.settle()
    assert (issue.replies, issue.labels) == ([], [])


def test_a_label_that_a_person_added_stays(github, service, opened):
    issue = opened(*crash(1), labels=["bug"])
    issue.label("needs-backtrace")
    issue.unlabel("possible-duplicate")
    issue.label("possible-duplicate")
    issue.edit(title=QUESTION[0], body=QUESTION[1])
    service.settle()
    assert issue.labels == ["bug", "needs-backtrace", "possible-duplicate"]


def test_a_maintainers_edit_stands_until_the_verdict_changes(service, opened):
    issue = opened(*NO_TRACE)
    [reply] = issue.replies
    reply.edit(reply.body + "\n\nOr use our debug build.", by="maria")
    service.settle()
    assert reply.body.endswith("debug build.")
    issue.edit(body=crash(1)[1])
    service.settle()
    assert "Same crash as" in reply.body


@pytest.mark.parametrize("has_claims", [False, True], ids=["stored by an earlier release", "stored by this one"])
def test_a_maintainers_edit_outlasts_new_wording(service, repo, opened, has_claims):
    issue, untouched = opened(*crash(1)), opened(*crash(1), author="bob")
    [reply] = issue.replies
    reply.edit(f"{reply.body}\n\nWe are on it.", by="maria")
    service.settle()
    if not has_claims:
        with service.runtime.database.write() as session:
            session.get(IssueState, (repo.id, issue.number)).claims = []
    repo.push({".github/crashbot/templates/details.md": "New words."})
    service.settle()
    assert "We are on it." in reply.body and "New words." in untouched.replies[0].body
    for version in ("1.4.2", "1.4.3"):
        repo.issues[1].comment(f"/crashbot fixed-in {version}", "maria")
        service.settle()
        assert version in reply.body and "We are on it." not in reply.body
        reply.edit(f"{reply.body}\n\nWe are on it.", by="maria")


def test_a_comment_that_was_taken_despite_an_error_is_not_posted_again(github, opened):
    github.faults.append(Fault(502, method="POST", path="/comments$", after=True))
    github.faults.append(Fault(0, method="POST", path="/labels$", after=True))
    issue = opened(*crash(1))
    assert len(issue.replies) == 1
    assert issue.labels == ["crash", "possible-duplicate"]


def test_a_comment_that_was_refused_is_posted_later(github, opened):
    github.faults.append(Fault(503, method="POST", path="/comments$", times=2))
    assert len(opened(*crash(1)).replies) == 1


def test_a_comment_of_unknown_fate_is_given_time_to_appear(github, service, repo, monkeypatch):
    monkeypatch.setenv("CRASHBOT_RETRY_SECONDS", "1")
    service.restart()
    github.faults.append(Fault(504, method="POST", path="/comments$"))
    repo.open_issue(*crash(1))
    service.settle()
    assert len([call for call in github.calls if call.is_write]) == 1
    assert [order.job.kind for order in service.jobs] == ["issue"]


def test_an_attached_log_is_read_once(github, service, opened):
    url = github.attach("gdb.txt", backtrace(1).encode("utf-16"))
    issue = opened(NO_TRACE[0], f"{NO_TRACE[1]}\n\n[gdb.txt]({url})")
    assert "**Same crash as** #1" in issue.replies[0].body
    downloads = len(github.downloads)
    issue.comment("Any news?")
    service.settle()
    assert len(github.downloads) == downloads
    issue.edit(body=NO_TRACE[1])
    service.settle()
    assert "needs-backtrace" in issue.labels
    assert "gdb.txt" not in service.stored()


def test_an_attachment_that_cannot_be_read_does_not_stop_the_reply(github, opened):
    urls = [
        github.attach("core.log", b"\x7fELF\x02\x01\x01" + bytes(range(256)) * 8),
        github.host_file("/user-attachments/files/1/down.log", status=503),
        github.host_file("/user-attachments/files/2/missing.log", status=404),
    ]
    assert "needs-backtrace" in opened(NO_TRACE[0], "\n\n".join([NO_TRACE[1], *urls])).labels


def test_odd_text_is_stored(opened):
    issue = opened("Segfault \0 \ud83d", crash(1)[1] + "\n\0\ud83d 𝒳", author=None)
    assert len(issue.replies) == 1
    assert opened("No body", None).replies == []


@pytest.mark.parametrize("path", ["/issues$", "graphql"])
def test_a_failing_list_of_issues_or_timeline_does_not_hold_up_a_new_issue(github, service, repo, path):
    repo.open_issue("A change", pull_request=True)
    github.faults.append(Fault(502, path=path, times=None))
    issue = repo.open_issue(*crash(1))
    service.receive()
    service.step()
    assert "**Same crash as** #1" in issue.replies[0].body


def test_a_match_that_is_switched_off_is_dropped_everywhere(service, repo, opened):
    signature = f"title: A known fault\nmatch: {{frames: [{functions(1)[0]}]}}"
    repo.push({".github/crashbot.yml": "say: {matches: false}", ".github/crashbot/signatures/own.yml": signature})
    service.settle()
    issue = opened(*crash(1))
    assert "#1" not in issue.replies[0].body and issue.labels == ["crash"]
    assert Marker.find(issue.replies[0].body).same == ()
    with service.runtime.database.read() as session:
        state = states.get(session, repo.id, issue.number)
    assert state.suggested == []
    assert {each["key"]: each["outcome"] for each in state.claims} == {"known:own": "said", "same:1": "dropped"}
