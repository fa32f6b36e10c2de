import signal
import sys

import pytest

import pitchlab
from pitchlab.sim.batch import warm_up
from tests.analysis.runs.processes import has_saved, output_of, start, wait_until

pytestmark = [pytest.mark.compiled, pytest.mark.skipif(sys.platform == "win32", reason="signals")]
MATCHES = 1500
PLAY = ["play", "human", "orc", "--matches", MATCHES, "--format", "csv"]


@pytest.fixture(scope="module")
def unbroken():
    warm_up()
    return output_of(start(*PLAY))


@pytest.mark.parametrize(("how", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_stopped_run_carries_on_to_the_same_table(unbroken, empty_cache, how, status):
    process = start(*PLAY, "--jobs", 1)
    wait_until(lambda: has_saved(empty_cache.folder))
    process.send_signal(signal.Signals[how])
    output, errors = process.communicate()
    assert (process.returncode, output, "Traceback" in errors) == (status, "", False)
    assert 0 < pitchlab.cache()["matches"].sum() < MATCHES
    assert output_of(start(*PLAY)) == unbroken


def test_two_runs_share_the_cache_at_once(unbroken, empty_cache):
    processes = [start(*PLAY, "--jobs", 1) for _ in range(2)]
    assert [output_of(process) for process in processes] == [unbroken] * 2
    assert pitchlab.cache()[["status", "matches"]].to_numpy().tolist() == [["saved", MATCHES]]
