"""Names in other scripts. The only installed fonts are those that a test makes."""

from xml.etree import ElementTree

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib import font_manager

import pitchlab
from pitchlab.analysis.render import fonts
from pitchlab.analysis.render.assets import chart_files
from pitchlab.analysis.render.drawing import label
from pitchlab.analysis.render.heat_maps import gains_map
from pitchlab.analysis.render.lettering import standing_in
from pitchlab.analysis.studies.setting import open_setting

pytestmark = pytest.mark.filterwarnings("error:Glyph")  # Matplotlib warns of each box.
NAME = "氷のピッチ 얼음 बर्फ"
RULES = f"""format: 1
rules:
  - {{id: ice, name: {NAME}, kind: stadium, effects: [{{modify: rush, by: -1}}]}}
  - {{id: 雪, kind: general, effects: [{{modify: rush, by: -1}}]}}
"""
LEAGUE = "format: 1\nname: 冬\nteams: [elf, {team: orc, name: 緑の軍団}]\nrules: rules.yaml"


@pytest.fixture
def install(tmp_path, monkeypatch):
    paths = []
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: paths)
    monkeypatch.setattr(font_manager.fontManager, "ttflist", font_manager.fontManager.ttflist[:])

    def make(family, letters, *, is_blank=False):
        pen, builder = TTGlyphPen(None), FontBuilder(1000)
        if not is_blank:
            pen.moveTo((0, 0)), pen.lineTo((400, 700)), pen.lineTo((800, 0)), pen.closePath()
        builder.setupGlyphOrder([".notdef", "mark"])
        builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "mark"))
        builder.setupGlyf(dict.fromkeys((".notdef", "mark"), pen.glyph()))
        builder.setupHorizontalMetrics(dict.fromkeys((".notdef", "mark"), (900, 0)))
        builder.setupHorizontalHeader(ascent=800, descent=-200)
        builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": "Mark"})
        builder.setupOS2(), builder.setupPost()
        paths.append(str(tmp_path / f"{family}.ttf"))
        builder.save(paths[-1])

    fonts.installed.cache_clear()
    yield make
    fonts.installed.cache_clear()


def _texts(svg):
    return {
        text.text: text.get("style") for text in ElementTree.fromstring(svg).iter() if text.text
    }


@pytest.fixture
def chart(write):
    def draw():
        gains = np.zeros((3, 1))
        return gains_map("冬: who gains", [NAME, "雪", "Side 裏"], ["緑の軍団"], gains, gains < 0)

    def texts():
        write(RULES)
        setting = open_setting(None, write(LEAGUE, "league.yaml"), "strong")
        with standing_in(setting.aliases("classic")):
            return _texts(chart_files("a", draw, "Source: 冬")["charts/a.svg"])

    return texts


def test_a_name_is_drawn_in_the_fonts_that_have_it(install, chart):
    install("East", "氷のピッチ얼음雪冬緑軍団裏")
    install("South", "बर्फ")
    texts = chart()
    assert {"冬: who gains", "雪", "Side 裏", "緑の軍団", "Source: 冬"} <= set(texts)
    assert "East" in texts[NAME] and "South" in texts[NAME]


def test_a_name_that_no_font_has_gives_way_to_an_id_or_a_place(install, chart, capsys):
    install("Part", "氷のピッチ")
    install("Last Resort", NAME)
    install("Pictures", NAME, is_blank=True)
    shown = {
        "Your league: who gains",
        "ice",
        "Rule 2",
        "Side ?",
        "Team 2",
        "Source: Your league",
    }
    assert shown <= set(chart())
    assert "charts call it 'ice'" in capsys.readouterr().err


def test_a_label_of_wide_letters_is_cut_at_half_as_many(install):
    install("Wide", "氷")
    assert label("氷" * 30, 40) == "氷" * 19 + "…"


def test_a_report_has_no_boxes(install, write, tmp_path):
    path = write(f"format: 1\nitems: [{{id: rod, name: {NAME}, bonus: +4}}]")
    pitchlab.report("lores", rules=path, out=tmp_path / "out")
    assert any(
        "rod" in text for text in _texts((tmp_path / "out/charts/lore-worth.svg").read_bytes())
    )
    assert NAME in (tmp_path / "out/index.html").read_text("utf-8")
