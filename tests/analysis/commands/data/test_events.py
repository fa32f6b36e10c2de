import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest

import pitchlab
from pitchlab import InputError
from pitchlab.analysis.pricing.holm import significant
from pitchlab.analysis.runs import journals
from pitchlab.sim import batch

pytestmark = pytest.mark.compiled

SIDES = ("home", "away")
GAMES = [
    (("wood-elf-1300", "dwarf-1300"), {"with_": "mud"}),
    (("goblin", "chaos"), {"with_": "spell/fireball", "edition": "bb2025"}),
]


@pytest.fixture(scope="module", params=GAMES, ids=["mud", "fireball"])
def game(request):
    teams, options = request.param
    return teams, options, pitchlab.events(*teams, matches=120, **options)


def counts(rows, kind, side, matches=120):
    own = rows[(rows["kind"] == kind) & (rows["team"] == side)]
    return list(np.bincount(own["match"], minlength=matches))


def test_its_counts_are_those_of_play(game):
    teams, options, rows = game
    played = pitchlab.play(*teams, matches=120, **options)
    for side, rivals in (SIDES, SIDES[::-1]):
        for kind in ("touchdown", "block", "foul", "completion"):
            assert counts(rows, kind, side) == list(played[f"{side}_{kind}s"])
        assert counts(rows, "casualty", rivals) == list(played[f"{side}_casualties"])


def test_it_tells_a_match_as_the_replay_does():
    teams, options = GAMES[0]
    rows = pitchlab.events(*teams, matches=2, **options).query("match == 1")
    told = pitchlab.replay(*teams, match=1, **options)
    for kind in ("touchdown", "block", "foul", "knocked-down", "armour", "injury", "turnover"):
        ours, theirs = (each.loc[each["kind"] == kind, ["half", "turn"]] for each in (rows, told))
        assert ours.to_numpy().tolist() == theirs.to_numpy().tolist()
    actions = rows[rows["kind"] == "action-declared"].itertuples()
    lines = [f"{a.player} {a.position} at {a.x},{a.y}: {a.result}" for a in actions]
    assert lines == list(told.loc[told["kind"] == "action", "text"])


def test_a_d6_succeeds_as_often_as_its_needs_imply(game):
    tests = game[-1].query("kind in ['dodge', 'rush', 'pick-up', 'catch']")
    assert ((tests["natural"] >= tests["needs"]) == (tests["result"] == "success")).all()
    groups = (tests["result"] == "success").groupby([tests["kind"], tests["needs"]], observed=True)
    chances = [
        binomtest(each.sum(), len(each), (7 - needs) / 6).pvalue for (_, needs), each in groups
    ]
    assert len(chances) >= 8
    assert not any(significant(chances, 0.01))


def test_a_row_says_where_and_by_which_rule(game):
    _, options, rows = game
    scored = rows[rows["kind"] == "touchdown"]
    assert set(scored["x"]) == {1, 26}
    assert (scored["to_go"] == 0).all()
    assert scored["has_ball"].all()
    kind, rule = (
        ("rush", "surface/mud") if options["with_"] == "mud" else ("casting", "spell/fireball")
    )
    assert set(rows.loc[rows["kind"] == kind, "rule"]) == {rule}
    assert rows.memory_usage(index=False).sum() < 30 * len(rows)


def test_the_players_add_up_to_their_teams(game):
    teams, options, rows = game
    players = pitchlab.play(*teams, matches=120, by="player", **options)
    assert not players.duplicated(["match", "player"]).any()
    kinds = {"touchdowns": "touchdown", "blocks": "block", "casualties_suffered": "casualty"}
    for side, rivals in (SIDES, SIDES[::-1]):
        sums = players[players["team"] == side].groupby("match").sum(numeric_only=True)
        for column, kind in kinds.items():
            assert list(sums[column]) == counts(rows, kind, side)
        assert 0 < sums["casualties"].sum() < sum(counts(rows, "casualty", rivals))


def test_rows_are_the_same_in_any_parts_and_in_a_file(tmp_path, monkeypatch):
    rows = pitchlab.events("human", "orc", matches=110, jobs=1)
    monkeypatch.setattr(journals, "CHUNKS_IN_PART", 1)
    monkeypatch.setattr(batch, "USUAL_ENTRIES", 3)
    tally = pitchlab.events("human", "orc", matches=110, out=tmp_path / "events.parquet")
    pd.testing.assert_frame_equal(
        pd.read_parquet(tmp_path / "events.parquet").astype(rows.dtypes), rows
    )
    assert tally["count"].sum() == len(rows)
    fouls = pitchlab.events("human", "orc", matches=110, kind="Foul")
    pd.testing.assert_frame_equal(fouls, rows[rows["kind"] == "foul"].reset_index(drop=True))


@pytest.mark.parametrize("by", ["match", "player"])
def test_play_writes_its_rows(by, tmp_path):
    rows = pitchlab.play("human", "orc", matches=20, by=by)
    tally = pitchlab.play("human", "orc", matches=20, by=by, out=tmp_path / "rows.csv")
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "rows.csv").astype(rows.dtypes), rows)
    assert tally["count"].sum() == len(rows)


def test_bad_input():
    with pytest.raises(InputError, match="Did you mean 'dodge'"):
        pitchlab.events("human", "orc", kind="dodges")
    with pytest.raises(InputError, match="With --out"):
        pitchlab.events("human", "orc", matches=100_000)
    with pytest.raises(InputError, match="unknown by"):
        pitchlab.play("human", "orc", by="coach")


def test_the_harm_that_a_rule_does_is_put_down_to_it():
    rows = pitchlab.events("human", "orc", with_="explosive", matches=30)
    blasts = rows[rows["rule"] == "ball/explosive"]["kind"].value_counts()
    assert blasts["armour"] >= blasts["knocked-down"] > blasts["injury"] > blasts["casualty"] > 0
    assert rows.query("kind == 'knocked-down' and result == 'block'")["rule"].isna().all()
