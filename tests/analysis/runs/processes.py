"""Real processes, for the tests that stop them."""

import subprocess
import sys
import time

from tests.conftest import ROOT

PITCHLAB = [sys.executable, "-c", "from pitchlab.analysis.cli.app import main; main()"]
PATIENCE_SECONDS = 120


def start(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*PITCHLAB, *map(str, arguments)], cwd=ROOT, **pipes, **options)


def output_of(process):
    output, errors = process.communicate(timeout=PATIENCE_SECONDS)
    assert process.returncode == 0, errors
    assert "Warning" not in errors
    return output


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_saved(folder):
    return any(folder.glob("runs/*/*.parquet"))
