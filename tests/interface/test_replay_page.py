import json
import re

import pytest

import pitchlab
from tests.conftest import ROOT

ORCS = (ROOT / "sim/data/teams/classic/orc.yaml").read_text()


def test_the_page_holds_the_whole_match_and_keeps_names_as_text(tmp_path, write):
    team, page = write(f"{ORCS}name: '</script><b>'\n"), tmp_path / "match.html"
    told = pitchlab.replay(team, "goblin", match=2, out=page)
    html = page.read_text(encoding="utf-8")
    moments = json.loads(re.search(r'type="application/json">(.*?)</script>', html)[1])
    assert [moment["text"] for moment in moments] == told["text"].tolist()
    assert "<b>" not in html
    assert not re.search(r"https?:", html)
    places = {}
    for moment in moments:
        places |= moment["moved"]
        squares = [
            tuple(place[:2]) for token, place in places.items() if token != "ball" and place[0]
        ]
        assert len(squares) == len(set(squares))
        if moment["kind"] == "touchdown":
            assert places[re.search(r"by (\w+)", moment["text"])[1]][0] in (1, 26)


def test_it_replaces_only_a_replay(tmp_path):
    page = tmp_path / "match.html"
    pitchlab.replay("orc", "orc", match=0, out=page)
    pitchlab.replay("elf", "orc", match=0, out=page)
    assert "Elf v Orc" in page.read_text(encoding="utf-8")
    page.write_text("our own page")
    with pytest.raises(pitchlab.InputError, match="left alone"):
        pitchlab.replay("orc", "orc", match=0, out=page)
    assert page.read_text() == "our own page"
