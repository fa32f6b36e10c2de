import io

import pandas as pd
import pytest
from matplotlib.figure import Figure
from matplotlib.text import Text

import pitchlab
from pitchlab import InputError
from tests.analysis.commands.charts.reading import words_on

NAME = "The $5 Marsh_of Upper Sylvania-under-Wold, where nobody has ever kept his feet"


def test_one_question_is_bars_with_its_conditions_and_source():
    figure = pitchlab.chart(pitchlab.odds("rush", with_="mud"))
    assert isinstance(figure, Figure)
    widths = [bar.get_width() for bar in figure.axes[0].patches]
    assert widths == pytest.approx([4 / 6, 2 / 6, 5 / 6, 1 / 6])
    for words in ("With Mud", "no team re-roll", "66.7%", "Source: pitchlab · Classic"):
        assert words in words_on(figure)


def test_one_flag_that_varies_is_a_line():
    (line,) = pitchlab.chart(pitchlab.odds("dodge", zones="0-2")).axes[0].lines
    assert list(line.get_ydata()) == pytest.approx([4 / 6, 3 / 6, 2 / 6])


def test_two_flags_are_a_heat_map_even_from_a_file():
    table = pitchlab.odds("dodge", ag="2+,4+", zones="0-2", edition="bb2020")
    assert "AG 4+" in words_on(pitchlab.chart(table))
    (mesh,) = (
        pitchlab.chart(pd.read_csv(io.StringIO(table.to_csv(index=False)))).axes[0].collections
    )
    assert list(6 * mesh.get_array().ravel()) == pytest.approx([5, 4, 3, 3, 2, 1])


def test_some_rows_of_a_grid_say_which_they_are():
    table = pitchlab.odds("injury", av="7-9", armour="0,1")
    assert "AV 9." in words_on(pitchlab.chart(table.query("av == 9")))


def test_simulated_rows_are_drawn_as_their_shares():
    rows = pitchlab.outcomes("injury", av=7, samples=500)
    widths = [bar.get_width() for bar in pitchlab.chart(rows).axes[0].patches]
    assert widths == pytest.approx(list(rows["outcome"].value_counts(normalize=True, sort=False)))


@pytest.mark.parametrize("flags", [{}, {"zones": "0-7"}, {"zones": "0-2", "ag": "1-10"}], ids=len)
def test_a_long_name_stays_text_and_on_the_chart(write, flags):
    rule = f"{{id: a, name: '{NAME}', kind: stadium, effects: [{{modify: dodge, by: -1}}]}}"
    table = pitchlab.odds("dodge", with_=write(f"format: 2\nrules: [{rule}]"), **flags)
    figure = pitchlab.chart(table)
    assert "The $5 Marsh_of" in words_on(figure)
    ticks = {
        tick for axes in figure.axes for tick in axes.xaxis.findobj(Text) + axes.yaxis.findobj(Text)
    }
    for text in set(figure.findobj(Text)) - ticks:
        box = text.get_window_extent()
        assert not text.get_text() or (box.x0 >= 0 and box.x1 <= figure.bbox.x1), text


@pytest.mark.parametrize(
    ("name", "start"), [("a.png", b"\x89PNG"), ("a.SVG", b"<?xml"), ("a.pdf", b"%PDF")]
)
def test_a_chart_is_saved_and_can_be_saved_again(tmp_path, name, start):
    for dice in ("D66", "2D6"):
        pitchlab.chart(pitchlab.odds("dice", dice), out=tmp_path / "new" / name)
    assert (tmp_path / "new" / name).read_bytes().startswith(start)


def test_bad_input(write):
    table, photo = pitchlab.odds("dice", "D6"), write(b"mine", "photo.png")
    for arguments, cause in [
        ({"table": table, "out": photo}, "is in the way"),
        ({"table": table, "out": "a.gif"}, r"\.png, \.svg, \.pdf"),
        ({"table": table[:0]}, "no rows"),
        ({"table": pitchlab.rules("mud")}, "no chart suits"),
        ({"table": "odds"}, "must be a DataFrame"),
    ]:
        with pytest.raises(InputError, match=cause):
            pitchlab.chart(**arguments)
    assert photo.read_bytes() == b"mine"


def test_a_chart_says_what_was_left_out_and_keeps_its_order():
    rows = pitchlab.outcomes("injury", av=7, samples=500)
    assert "Of 100 rows, chosen from 500." in words_on(pitchlab.chart(rows[:100]))
    assert "they overlap" in words_on(pitchlab.chart(pitchlab.odds("block", reroll=True)))
    (line,) = (
        pitchlab.chart(pitchlab.odds("dodge", zones="0-2").sort_values("probability")).axes[0].lines
    )
    assert list(line.get_ydata()) == pytest.approx([4 / 6, 3 / 6, 2 / 6])
