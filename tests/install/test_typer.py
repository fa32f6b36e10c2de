import pytest
from typer.testing import CliRunner

from pitchlab.analysis.cli.app import app


@pytest.mark.parametrize("words", ["play", "replay orc orc"])
def test_typer_and_its_click_refuse_a_command_that_lacks_something(words):
    """Typer before 0.17.5, with click 8.3 or later, passes None instead."""
    result = CliRunner().invoke(app, words.split())
    assert result.exit_code == 2
    assert "Missing" in result.output
