import logging

import pytest

from bot.errors import InputError
from bot.render.comment import check_templates, render_comment, template_names
from bot.render.samples import SAMPLES
from bot.render.sandbox import render

TEN = "[0,1,2,3,4,5,6,7,8,9]"


def test_the_language_has_loops_conditions_and_filters():
    source = "{% for it in items if it.n > 1 %}{% set name = it.name | upper %}{{ loop.index }}{{ name }} {% endfor %}"
    items = [{"n": n, "name": name} for n, name in enumerate("abcd")]
    assert render("t.md", source, {"items": items}) == "1C 2D "


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{{ crash.__class__ }}", "no field '__class__'"),
        ("{{ crash.kind.format }}", "no field 'format'"),
        ("{{ crash['items'] }}", "no field 'items'"),
        ("{{ self._TemplateReference__context }}", "no field"),
        ("{{ cycler }}", "undefined"),
        ("{{ range(9) }}", "may use only"),
        ("{{ 'a' * 999999999 }}", "may use only"),
        ("{{ 9 ** 9 ** 9 }}", "may use only"),
        ("{% set a = 'a' ~ 'a' %}", "may use only"),
        ("{% include 'details.md' %}", "may use only"),
        ("{% macro a() %}{% endmacro %}", "may use only"),
        ("{% for a in known recursive %}{% endfor %}", "may use only"),
        ("{{ 'a' | center(999999999) }}", "no filter 'center'"),
        ("{{ crash | attr('keys') }}", "no filter 'attr'"),
        ("{% set a = [known, known] %}", "only constants"),
        (f"{{% for a in {TEN} %}}" * 12 + "{% endfor %}" * 12, "loops for too long"),
        (f"{{% for a in {TEN} %}}" * 2 + "x" * 1000 + "{% endfor %}" * 2, "writes too much"),
        ("{% set a = 'xx' %}" + f"{{% set a = {TEN} | join(a) %}}" * 12, "writes too much"),
        ("{{ " + "(" * 3000 + "1" + ")" * 3000 + " }}", "too deeply nested"),
        ("x" * 20_000, "longer than"),
    ],
    ids=lambda value: value[:30],
)
def test_a_template_cannot_leave_the_sandbox_or_exhaust_the_machine(source, cause):
    with pytest.raises(InputError, match=cause):
        check_templates({"comment.md": source})


@pytest.mark.parametrize("mistake", ["{% if %}", "{{ knwon }}", "{{ crash.knid }}", "{{ crash.count > 'a' }}"])
def test_a_mistake_is_named_with_its_file_and_line(mistake):
    with pytest.raises(InputError, match=r"^\.github/crashbot/templates/notes\.md:3: "):
        check_templates({"notes.md": f"one\ntwo\n{mistake}"})


def test_a_misnamed_template_is_refused_with_the_right_names():
    with pytest.raises(InputError, match=", ".join(template_names())):
        check_templates({"coment.md": ""})
    check_templates({"README.md": "{{ not a template"})


def test_one_section_can_be_replaced():
    reply = render_comment(
        SAMPLES[0], {"duplicates.md": "\ufeff{% for it in same %}See #{{ it.number }}. {% endfor %}\r\n"}
    )
    assert "\n\nSee #1.\n\n" in reply
    assert reply.startswith("**Known crash")


def test_a_template_cannot_mark_a_duplicate():
    assert render_comment(SAMPLES[0], {"comment.md": "Duplicate of #{{ same[0].number }}"}) == "Dup. of #1"


def test_a_template_that_writes_nothing_keeps_the_bot_silent():
    assert render_comment(SAMPLES[-1], {"comment.md": "{% if known %}{{ sections.known }}{% endif %}"}) is None


def test_a_template_that_fails_on_a_report_gives_way_to_the_bundled_one(caplog):
    with caplog.at_level(logging.WARNING):
        assert render_comment(SAMPLES[-1], {"comment.md": "{{ same[0].number }}"}) == render_comment(SAMPLES[-1])
    assert "comment.md:1" in caplog.text
