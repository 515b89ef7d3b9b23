import pytest

from tests.fake_index import FakeIndex


@pytest.fixture
def index():
    with FakeIndex() as fake:
        yield fake
