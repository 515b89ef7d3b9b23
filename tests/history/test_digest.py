import pytest

from bot.history.digest import digest_of_file
from tests.match.support import COUPON, START, issue
from tests.support.profiles import triager


@pytest.mark.parametrize(("project", "package"), [("pytorch", "torch"), ("my_widgets", "my-widgets"), ("demo", "demo")])
def test_the_projects_version_is_found_under_any_spelling_of_its_name(project, package):
    fixed = {"state": "closed", "state_reason": "completed", "closed_at": START, "milestone": "2.4.0"}
    first, again = (f"Python 3.11.4\n{package}=={version}\n\n{COUPON}" for version in ("2.3.1", "2.5.1"))
    digest = digest_of_file("x", [issue(1, first, **fixed), issue(2, again)], triager(f"project: {{name: {project}}}"))
    assert digest.groups[0].versions == {f"{package} 2.3.1": 1, f"{package} 2.5.1": 1}
    assert [(each.issue.number, each.version) for each in digest.came_back] == [(2, "2.5.1")]
