import logging

import pytest

from pitchlab.sim.rulebook.basics.documents import as_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["é", "5€", "Zoë\u2019s", "<?xml encoding='koi8-r'?> ü"])
def test_even_the_shortest_text_is_decoded_rightly(text, encoding):
    assert as_text(text.encode(encoding)) == text


def test_an_empty_file_prints_no_warning(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])  # As outside pytest.
    assert as_text(b"") == ""
    assert capsys.readouterr().err == ""
