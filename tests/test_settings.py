import pytest

from bot.errors import InputError
from bot.settings import Settings, parse_settings


def test_a_section_whose_keys_are_commented_out_has_its_defaults():
    assert parse_settings("project:\n  # name: shop\nlabels:\n") == Settings()


def test_a_misspelt_empty_section_is_still_a_mistake():
    with pytest.raises(InputError, match=":1: lables: unknown key"):
        parse_settings("lables:\n")
