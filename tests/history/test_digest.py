from html import unescape

import pytest

from bot.fixes.records import Archive
from bot.history.digest import digest_of_file
from bot.history.views.digest_html import digest_html
from bot.history.views.digest_json import digest_json
from bot.history.views.digest_markdown import digest_markdown
from tests.match.support import COUPON, FONT, START, issue
from tests.support.profiles import triager


@pytest.mark.parametrize(("project", "package"), [("pytorch", "torch"), ("my_widgets", "my-widgets"), ("demo", "demo")])
def test_the_projects_version_is_found_under_any_spelling_of_its_name(project, package):
    fixed = {"state": "closed", "state_reason": "completed", "closed_at": START, "milestone": "2.4.0"}
    first, again = (f"Python 3.11.4\n{package}=={version}\n\n{COUPON}" for version in ("2.3.1", "2.5.1"))
    reports, pipeline = [issue(1, first, **fixed), issue(2, again)], triager(f"project: {{name: {project}}}")
    digest = digest_of_file("x", reports, pipeline, lookup=Archive(reports, [project]).lookup())
    assert digest.groups[0].versions == {f"{package} 2.3.1": 1, f"{package} 2.5.1": 1}
    assert [(each.issue.number, each.version) for each in digest.came_back] == [(2, "2.5.1")]


def test_the_environments_failures_come_after_the_projects_however_many_they_are():
    full_disk = COUPON.replace(
        COUPON[COUPON.rindex("KeyError") :].splitlines()[0], "OSError: [Errno 28] No space left on device"
    )
    reports = [issue(1, FONT), issue(2, FONT), issue(3, full_disk)]
    reports += [issue(number, full_disk, duplicate_of=3) for number in (4, 5, 6)]
    digest = digest_of_file("x", reports, triager())
    data = digest_json(digest)
    assert (data["fix_first"], data["groups"][0]["fault"]["owner"]) == ([1, 3], "environment")
    assert all("environment's failure" in unescape(view(digest)) for view in (digest_markdown, digest_html))


def test_pythons_version_does_not_stand_for_a_groups():
    reports = [issue(number, f"Python 3.11.4\n\n{COUPON}") for number in (1, 2)]
    assert digest_of_file("x", reports, triager("project: {name: shop}")).groups[0].first_version is None
