import re

from pitchlab.analysis.studies.setting import open_setting
from pitchlab.analysis.topics.shared.field_words import FieldWords
from tests.conftest import ROOT


def test_pages_speak_of_a_leagues_own_teams_and_home_share(write):
    league = write("format: 1\nteams: [orc, {team: elf, with: mud}, dwarf]\nhome-share: 50%")
    inside, outside = (
        FieldWords(open_setting(None, file, "strong").field("classic")) for file in (league, None)
    )
    assert (outside.all, outside.home_share) == ("the six races", "15/36")
    assert (inside.all, inside.home_share) == ("the league's 3 teams", "50%")
    assert "1,000k" in outside.who_played and "1,000k" not in inside.who_played
    assert all(name in inside.who_played for name in ("Orc, Elf, Dwarf", "Mud"))
    for path in (ROOT / "analysis").rglob("*.html"):
        assert not re.search(r"six\s+races|15/36", path.read_text(encoding="utf-8")), path.name
