from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.match.index import Index
from bot.report import Comment, Report
from tests.match.support import COUPON, FONT, backtrace, index_of, issue, printed, traceback


def found(index, report, **options):
    return [(each.number, each.confidence, each.others) for each in index.search(printed(report), **options)]


def likely(index, report, **options):
    return [
        (number, others) for number, confidence, others in found(index, report, **options) if confidence == "likely"
    ]


def saved(index):
    index.dump(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-50], lambda data: data.replace(b"coupon_id", b"coupon_it")]
)
def test_a_damaged_saved_index_is_refused(damage):
    with pytest.raises(ValueError, match="unusable index"):
        Index.load(BytesIO(damage(saved(index_of(issue(1, COUPON))))))


def test_a_saved_index_holds_no_text_of_a_removed_issue():
    index = Index.load(BytesIO(saved(index_of(issue(1, COUPON), issue(2, FONT)))))
    index.remove(1)
    assert (b"coupon_id" in saved(index), b"shape_run" in saved(index)) == (False, True)


def test_an_empty_index_finds_nothing():
    assert Index().search(printed(issue(1, COUPON))) == []


def test_a_report_without_a_number_is_searched_for_but_not_indexed():
    index, report = index_of(issue(1, FONT), issue(2, COUPON)), Report("Checkout fails", COUPON)
    assert likely(index, report) == [(2, ())]
    with pytest.raises(ValueError, match="with a number"):
        index.add(printed(report))


def test_only_earlier_issues_are_found():
    index = index_of(issue(1, FONT), issue(2, COUPON), issue(3, COUPON), issue(9, COUPON, day=0))
    assert likely(index, issue(2, COUPON)) == [(9, ())]


def test_an_edit_and_a_removal_take_effect():
    index = index_of(issue(1, COUPON), issue(2, FONT))
    index.add(printed(issue(1, FONT, state="closed", state_reason="completed", milestone="2.0")))
    assert likely(index, issue(3, COUPON)) == []
    best = index.search(printed(issue(3, FONT)))[0]
    assert (best.number, best.others, best.state) == (1, (2,), "closed")
    index.remove(1)
    index.remove(1)
    assert (len(index), 1 in index, likely(index, issue(3, FONT))) == (1, False, [(2, ())])


BODIES = [COUPON, FONT, "Please add a dark theme", traceback("KeyError: 'tax_rate'", "apply_discount", "checkout")]


@given(
    st.lists(st.tuples(st.integers(1, 8), st.none() | st.sampled_from(BODIES), st.booleans()), max_size=25),
    st.sampled_from(BODIES),
)
def test_any_history_of_changes_gives_what_a_fresh_index_of_the_earlier_issues_gives(changes, body):
    index, final = Index(), {}
    for number, text, restart in changes:
        index = Index.load(BytesIO(saved(index))) if restart else index
        final[number] = text
        index.add(printed(issue(number, text))) if text else index.remove(number)
    fresh = index_of(*(issue(number, text) for number, text in sorted(final.items()) if text and number < 6))
    assert index.search(printed(issue(6, body))) == fresh.search(printed(issue(6, body)))


def test_many_reports_of_one_crash_are_one_entry_and_leave_room_for_others():
    near = traceback("KeyError: 'tax_rate'", "apply_discount", "price_basket", "checkout")
    index = index_of(issue(1, near))
    for number in range(2, 302):
        index.add(replace(printed(issue(2, COUPON)), number=number))
    first, second = index.search(printed(issue(400, COUPON, day=3)))
    assert (first.number, first.confidence, first.others) == (2, "likely", tuple(range(3, 302)))
    assert second.number == 1


def test_a_crash_that_returns_after_a_long_silence_is_its_own_entry():
    index = index_of(issue(1, COUPON), issue(2, COUPON), issue(300, COUPON), issue(301, COUPON))
    assert likely(index, issue(302, COUPON)) == [(300, (301,)), (1, (2,))]


def test_with_only_a_stack_the_first_report_of_the_same_build_is_named():
    frames = "glyph_cache_evict", "shape_run", "paint_page"
    index = index_of(*(issue(number, backtrace(*frames, build=build)) for number, build in ((1, 0), (2, 8), (3, 8))))
    assert likely(index, issue(4, backtrace(*frames, build=8))) == [(2, (1, 3))]


def test_a_marked_duplicate_leads_to_the_root_of_its_chain():
    index = index_of(
        issue(1, "Discounts are broken"), issue(2, "Me too", duplicate_of=1), issue(3, COUPON, duplicate_of=2)
    )
    (best,) = index.search(printed(issue(4, COUPON)))
    assert (best.number, best.confidence, best.others) == (1, "likely", (2, 3))
    assert best.evidence[0].startswith("by way of its duplicate #3, shared frames")


@pytest.mark.parametrize("original", [1, 2, 3, 4, 99])
def test_marks_that_loop_or_lead_to_no_earlier_issue_are_not_followed(original):
    index = index_of(issue(1, COUPON, duplicate_of=2), issue(2, COUPON, duplicate_of=original), issue(4, FONT))
    ((number, others),) = likely(index, issue(3, COUPON))
    assert {number, *others} == {1, 2}


def test_a_rejected_issue_takes_its_whole_entry_with_it():
    index = index_of(issue(1, COUPON), issue(2, COUPON), issue(3, FONT))
    assert [number for number, _, _ in found(index, issue(4, COUPON), exclude=[1])] == [3]


def test_top_limits_the_entries():
    index = index_of(issue(1, COUPON), issue(2, FONT))
    assert [len(found(index, issue(3, COUPON), top=top)) for top in (0, 1, 5)] == [0, 1, 2]


def test_an_unrelated_feature_request_is_not_listed():
    assert found(index_of(issue(1, "It would be nice at night.", "Dark theme")), issue(2, COUPON)) == []


def test_an_issue_without_a_trace_can_be_the_original():
    error = "ValueError: ledger snapshot predates the rounding migration"
    original = issue(1, "Since Monday I get 'ledger snapshot predates the rounding migration'.", "Month end")
    index = index_of(original, issue(2, COUPON), issue(3, FONT))
    assert likely(index, issue(4, traceback(error, "close_month", "nightly"))) == [(1, ())]


def test_a_trace_in_the_reporters_comment_counts():
    original = issue(1, "Checkout crashes.", author="reporter", comments=(Comment(COUPON, "reporter"),))
    assert likely(index_of(original), issue(2, COUPON)) == [(1, ())]


def test_a_strangers_paste_does_not_redefine_an_issue():
    pasted = {"author": "reporter", "comments": (Comment(FONT, "passer-by"),)}
    index = index_of(issue(1, COUPON, **pasted))
    assert likely(index, issue(2, COUPON)) == [(1, ())]
    (faint,) = index.search(printed(issue(2, FONT)))
    assert faint.confidence != "likely"
    assert "someone else's comment there" in faint.evidence[0]
    assert likely(index_of(issue(1, FONT)), issue(2, COUPON, **pasted)) == []


def test_matching_works_without_a_model():
    index = index_of(issue(1, COUPON), issue(2, FONT), model=False)
    best = index.search(printed(issue(3, FONT), model=False))[0]
    assert (best.number, best.confidence) == (2, "likely")


def test_vectors_of_another_model_are_never_compared():
    earlier, report = printed(issue(1, COUPON)), printed(issue(2, FONT))
    foreign, bare = Index(), Index()
    foreign.add(replace(earlier, model="other", vector=report.vector[:100]))
    bare.add(replace(earlier, model=None, vector=None))
    assert foreign.search(report) == bare.search(report) != []


def test_searches_may_run_while_the_index_changes():
    index, report, other = index_of(issue(1, COUPON)), printed(issue(500, COUPON)), printed(issue(2, FONT))

    def work(number):
        index.add(replace(other, number=number))
        best = index.search(report)[0].number
        index.remove(number)
        return best

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(2, 100))) == {1}
    assert len(index) == 1
