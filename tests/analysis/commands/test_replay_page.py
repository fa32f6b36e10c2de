import json
import re

import pytest

import pitchlab
from tests.browser import check_page, phone
from tests.conftest import ROOT
from tests.hostile import NAME

ORCS = (ROOT / "sim/data/teams/classic/orc.yaml").read_text("utf-8")
TEAM = f"{NAME}</script><b>"


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replay")
    team, page = folder / "team.yaml", folder / "match.html"
    team.write_text(f"{ORCS}name: '{TEAM}'\n")
    return page, pitchlab.replay(team, "goblin", match=2, out=page)


def test_in_a_browser_it_steps_to_the_end_and_keeps_names_as_text(replay):
    page, told = replay
    with phone() as tab:
        check_page(tab, page)
        assert tab.locator("h1").text_content() == f"{TEAM} 0 - 0 Goblin"
        tab.get_by_role("button", name="Next turn").click()
        place = int(tab.locator("#place").input_value())
        tab.keyboard.press("ArrowRight")
        assert tab.locator("#story li").last.text_content() == told["text"][place + 1]
        tab.locator("#place").fill(str(len(told) - 1))
        assert tab.locator("#story li").last.text_content() == told["text"].iloc[-1]
        assert tab.locator("b").count() == 0


def test_the_page_holds_the_whole_match(replay):
    page, told = replay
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
    assert page.read_text("utf-8") == "our own page"
