import pandas as pd

from pitchlab.analysis.commands.charts.prices import with_unjudged_marked


def test_a_chart_gives_no_listed_price_to_set_against_a_rule_that_is_not_judged():
    rows = pd.DataFrame({"name": ["Mud", "Maze"], "verdict": ["dear", "not-judged"]})
    shown = with_unjudged_marked(rows.assign(listed_gold=50_000, listed_rating=3))
    assert shown["name"].tolist() == ["Mud", "Maze (not judged)"]
    assert shown.filter(like="listed").notna().to_numpy().tolist() == [[True] * 2, [False] * 2]
