import json
from collections import defaultdict
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.authoring.draft import draft_signature
from bot.authoring.examples import signature_failures
from bot.knowledge.base import parse_signature
from bot.knowledge.matching import is_likely
from bot.knowledge.report_facts import ReportFacts
from tests.knowledge.support import found, gdb, read, traceback
from tests.support.profiles import profile

STACK = ("/srv/widgets/export.py:export", "/srv/widgets/layout.py:measure")


def drafted(*bodies):
    return draft_signature([read(body) for body in bodies], profile())


def catches(draft, body):
    return found(body, draft.text).get(draft.id) == "likely"


def failures(draft):
    return list(signature_failures(parse_signature("draft.yml", draft.text), profile()))


def test_one_report_gives_a_signature_without_its_numbers_and_paths():
    draft = drafted(traceback("ValueError: sheet 17 of /data/a.xlsx has no columns", *STACK))
    assert draft.id == "valueerror-measure"
    assert catches(draft, traceback("ValueError: sheet 4 of C:\\b.xlsx has no columns", *STACK))
    assert not catches(draft, traceback("ValueError: the width is negative", *STACK))
    assert not catches(draft, traceback("ValueError: sheet 4 of b has no columns", "other.py:load"))


def test_several_reports_keep_only_what_they_share():
    draft = drafted(
        traceback("ValueError: sheet Sales has no columns", *STACK),
        traceback("ValueError: sheet Costs has no columns", "cli.py:preview", STACK[1]),
    )
    assert len(draft.signature.match) == 1
    assert catches(draft, traceback("ValueError: sheet Staff has no columns", "api.py:render", STACK[1]))


def test_a_native_crash_is_known_by_its_frames_below_the_abort():
    draft = drafted(gdb("raise", "abort", "blit", "draw", "paint", "main_loop", signal="SIGABRT, Aborted"))
    assert catches(draft, gdb("abort", "blit", "draw", "paint", "on_resize", signal="SIGABRT, Aborted"))
    assert not catches(draft, gdb("abort", "load_font", "draw", "paint", signal="SIGABRT, Aborted"))


def test_reports_that_share_nothing_get_a_pattern_each():
    bodies = gdb("blit", "draw"), traceback("KeyError: 'tray'", *STACK), "Segmentation fault (core dumped)"
    draft = drafted(*bodies)
    assert [catches(draft, body) for body in bodies] == [True, True, False]
    assert draft.missed == (2,)


def test_a_runtimes_stock_message_does_not_stand_alone():
    error = "TypeError: 'NoneType' object is not subscriptable"
    draft = drafted(traceback(error, "a.py:load"), traceback(error, "b.py:save"))
    assert catches(draft, traceback(error, "b.py:save"))
    assert not catches(draft, traceback(error, "c.py:draw"))


def test_a_bare_signal_gives_no_draft():
    assert drafted("Segmentation fault (core dumped)") is None
    assert drafted("Fatal Python error: Aborted") is None


def test_the_example_is_the_trace_without_the_talk_around_it():
    trace = traceback("KeyError: 'tray'", *STACK)
    (example,) = parse_signature("draft.yml", drafted(f"Hello!\n\n{trace}\nThanks a lot.").text).examples.match
    assert example.report.split() == trace.replace("/srv/widgets", "/x").split()


def test_a_mangled_frame_stays_in_the_example():
    symbol = "_ZNSt10_HashtableISsSt4pairIKSsSsESaIS2_ENSt8__detail10_Select1stEE5clearEv"
    lines = f"./main({symbol}+0x49)[0x408811]\n./main(_ZN5Cache5resetEv+0x36)[0x408090]"
    draft = drafted(f"*** Error in `./main': free(): invalid pointer: 0x00007ff95efac970 ***\n{lines}")
    assert symbol in draft.text and failures(draft) == []


def test_secrets_and_user_names_stay_out():
    token = "ghp_" + "a1B2" * 9
    draft = drafted(traceback(f"ValueError: the server refused {token} as too old", "/home/maria/app/auth.py:login"))
    assert token not in draft.text and "maria" not in draft.text
    assert failures(draft) == []


@settings(max_examples=40)
@given(st.text(max_size=60) | st.text("ab :#'\"`{}[]&*!|>%@.\\-\x85\u2028", max_size=40))
def test_any_message_gives_a_file_that_loads_and_passes(message):
    assert failures(drafted(traceback(f"ValueError: {message}", *STACK))) == []


def test_a_draft_from_any_group_of_cases_passes_and_spares_the_other_groups():
    groups = defaultdict(list)
    for path in sorted((Path(__file__).parent.parent / "cases").glob("*.md")):
        title, _, body = path.read_text(encoding="utf-8").partition("\n")
        groups[json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))["group"]].append(read(body, title))
    drafts = {name: draft_signature(members, profile()) for name, members in groups.items() if len(members) > 1}
    assert drafts and {name: failures(draft) for name, draft in drafts.items() if failures(draft)} == {}
    strays = [
        (name, other)
        for name, draft in drafts.items()
        for other, members in groups.items()
        if other != name and any(is_likely(draft.signature, ReportFacts(member)) for member in members)
    ]
    assert strays == []


def test_an_example_has_no_folder_and_no_piece_of_the_issue_form():
    error = "ImportError: /data/maria/env/site-packages/widgets/_c.so: undefined symbol: widgets_measure_text"
    draft = drafted(f"### Describe the bug\n{error}\n### Before submitting\n- [x] I have searched")
    (example,) = parse_signature("draft.yml", draft.text).examples.match
    assert example.report.strip() == error.replace("/data/maria/env", "/x")
