from bot.match.embedding import load_embedder
from tests.match.across import judge_across


def test_the_cases_are_found_across_repositories_as_often_as_in_one_and_no_other_is():
    outcomes = judge_across(load_embedder(), with_project=False)
    assert [each.name for each in outcomes if each.upstream == "wrong"] == []
    assert [each.name for each in outcomes if each.at_home == "right" and each.upstream != "right"] == []
    assert sum(each.upstream == "right" for each in outcomes) >= 12
