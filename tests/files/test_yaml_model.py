import pytest

from bot.errors import InputError
from bot.settings import parse_settings

CLEAN = "dry_run: true # for now\nignore:\n  authors: [ann, bob]\n  labels:\n    - wontfix \n"


@pytest.mark.parametrize("space", ["\xa0", "\u202f", "\u3000"])
def test_no_break_spaces_that_lay_a_file_out_count_as_spaces(space):
    assert parse_settings(CLEAN.replace(" ", space)) == parse_settings(CLEAN)


def test_a_no_break_space_inside_a_value_stays():
    assert parse_settings("labels:\n\xa0\xa0crash:\xa0a\xa0b").labels.crash == "a\xa0b"


def test_an_error_keeps_its_files_path():
    with pytest.raises(InputError, match=r"a: b\.yml:2: labls: unknown key") as raised:
        parse_settings("\nlabls: {}", "a: b.yml")
    assert raised.value.path == "a: b.yml"
