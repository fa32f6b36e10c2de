import itertools
import math
import re

import pytest

import pitchlab
from pitchlab.analysis.render.assets import table_names
from pitchlab.analysis.topics.lores.page import DOWNLOADS
from pitchlab.analysis.topics.lores.study import study_lores
from tests.conftest import EXAMPLES
from tests.hostile import NAME, check_names
from tests.sim.lores.test_files import IDS


@pytest.fixture(scope="module")
def study():
    return study_lores([])


@pytest.mark.parametrize(
    ("item", "worth"),
    [
        ("aetherstave", 30 / 21),
        ("corpsewand", 29 / 21),
        ("loremaster", (21 + 10) / 21),
        ("arcane-master", (21 + 10) / 21),
        ("dispeller", 2 - (581 / 1296) / (21 / 36)),
        ("chanter", (30 - 21) / 21),  # It gives up its own casting.
        ("summon", 1),  # Upkeep needs 7 too, and takes the attempt.
    ],
)
def test_worth_at_seven_is_a_ratio_of_ways_in_36(study, item, worth):
    row = study.worth.query(f"id == 'lore/{item}' and value == 7").iloc[0]
    assert (row["worth"], row["plain_casts"]) == pytest.approx((worth, 5 * 21 / 36))


def test_every_item_has_a_worth_and_there_is_no_ratio_to_nothing(study):
    assert set(study.worth.dropna(subset="worth")["id"]) == {f"lore/{name}" for name in IDS}
    staff = study.worth.query("id == 'lore/icestave' and value == 14").iloc[0]
    assert math.isnan(staff["worth"]) and staff["casts"] == pytest.approx(5 / 36)


def test_tomes_and_adepts_are_shown_on_the_example(study):
    worth = study.worth.query("lore == 'storm'").set_index("id")["worth"]
    assert study.on_example
    assert worth[["lore/adept", "lore/shadowtome"]].tolist() == pytest.approx([26 / 21, 30 / 21])


def test_stacking_moves_the_worth_of_a_second_chanter(study):
    pair = study.chanters.query("chanters == 2 and friends == 1 and value == 7")
    assert pair["worth"].tolist() == pytest.approx([(30 - 21) / 42, (35 - 21) / 42])


def test_a_summoned_units_turns_are_those_of_every_course_of_a_battle(study):
    passes = {False: 10 / 36, True: 1 - (15 / 36) ** 2}  # To summon on 9, and to keep it up.
    turns = 0
    for course in itertools.product((False, True), repeat=5):
        steps = itertools.pairwise((False, *course))
        turns += sum(course) * math.prod(passes[a] if b else 1 - passes[a] for a, b in steps)
    row = study.summons.query("id == 'lore/summoner' and value == 9")
    assert row["summoned_turns"].item() == pytest.approx(turns)


def test_a_report_on_a_lore_file_plays_no_match_and_keeps_text_as_text(
    tmp_path, write, monkeypatch
):
    monkeypatch.setattr("pitchlab.analysis.studies.options.open_runner", pytest.fail)
    text = (EXAMPLES / "lores.yaml").read_text("utf-8")
    path, out = write(re.sub("Coral Rod|Undertow", lambda _: f"'{NAME}'", text)), tmp_path / "out"
    worth = pitchlab.report(rules=path, out=out)
    assert set(worth["lore"].dropna()) == {"tides", "shadow"}
    page = (out / "lores.html").read_text(encoding="utf-8")
    assert page == (out / "index.html").read_text(encoding="utf-8")
    assert all((out / name).is_file() for name in DOWNLOADS.file_names())
    assert check_names(out) >= {"lores.html", "charts/lore-worth.svg", *table_names("lore-worth")}
    assert all(words in page for words in ("strictly higher total", "from 0.21 to 0.33"))
    assert str(tmp_path) not in page
