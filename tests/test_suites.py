import pytest

from tests.compat import outside
from tests.support.git import Git
from tests.support.process import Service
from tests.support.service import InlineService
from tests.support.suites import starts_a_process


@pytest.mark.parametrize(
    ("test", "starts"),
    [
        (lambda: Service(), True),
        (lambda: [outside.bot(each) for each in "ab"], True),
        (lambda: outside.json_lines(""), False),
        (lambda: InlineService(), False),
        (lambda: Git(), False),
    ],
    ids=["class", "module", "harmless", "inline", "git"],
)
def test_a_test_is_known_to_start_a_process_by_the_helpers_that_it_names(test, starts):
    assert starts_a_process(test) is starts
