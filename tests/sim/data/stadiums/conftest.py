import pytest

from tests.pitch import Pitch, Pitch2020


@pytest.fixture(params=[Pitch, Pitch2020], ids=["classic", "bb2020"])
def board(request):
    """The harness of each edition."""
    return request.param
