import pytest

from tests.compat.outside import releases

collect_ignore = ["releases"]


@pytest.fixture(scope="module", params=releases(), ids=lambda folder: folder.name)
def release(request):
    return request.param
