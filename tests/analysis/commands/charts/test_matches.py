import pandas as pd
import pytest

import pitchlab
from tests.analysis.commands.charts.reading import words_on


def grid_of(figure):
    return figure.axes[0].collections[0].get_array()


def test_scorelines():
    figure = pitchlab.chart(
        pd.DataFrame({"home_touchdowns": [0, 1, 1, 1], "away_touchdowns": [2, 0, 0, 1]})
    )
    assert list(grid_of(figure).ravel()) == pytest.approx([0, 0, 0.25, 0.5, 0.25, 0])
    assert "Home wins 50%, draws 25%, away wins 25%" in words_on(figure)


def test_one_kind_of_event_is_drawn_where_it_happens_and_several_are_counted():
    rows = {"match": 0, "team": ["home", "away", "away"], "y": [1, 15, 15], "to_go": [25, 0, 0]}
    grid = grid_of(pitchlab.chart(pd.DataFrame(rows | {"kind": "foul"}))).reshape(15, 26)
    assert (grid[0, 0], grid[14, 25], grid.sum()) == (1, 2, 3)
    figure = pitchlab.chart(pd.DataFrame(rows | {"kind": ["dodge", "foul", "foul"]}))
    assert [bar.get_width() for bar in figure.axes[0].patches] == [0, 1, 2, 0]


def test_a_player_is_drawn_by_his_mean():
    rows = {
        "team": "home",
        "player": ["H1", "H2", "H1"],
        "position": "Catcher",
        "touchdowns": [2, 0, 1],
    }
    assert [bar.get_width() for bar in pitchlab.chart(pd.DataFrame(rows)).axes[0].patches] == [
        1.5,
        0,
    ]
