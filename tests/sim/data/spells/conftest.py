import pytest

from tests.pitch import Pitch, Pitch2020


@pytest.fixture(params=[Pitch, Pitch2020], ids=["classic", "bb2020"])
def board(request):
    """The kind of pitch, for a test that must hold in each edition."""
    return request.param
