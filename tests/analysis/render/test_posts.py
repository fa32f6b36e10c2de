import re

import pandas as pd
import pytest

from pitchlab.analysis.render.exports import bbcode_parts, discord_parts


def messages(table, notes=()):
    blocks = "".join(discord_parts(table, notes)).rstrip("\n").split("```\n\n```")
    blocks = [f"```{block.strip('`')}```" for block in blocks]
    for block in blocks:
        assert len(block.encode("utf-16-le")) // 2 <= 2000
        assert block.count("``") == 2
    return [block.splitlines()[1:-1] for block in blocks]


def test_columns_line_up_with_figures_to_the_right():
    table = pd.DataFrame({"Rule": ["Mud", "泥の沼"], "Gold": ["5k", "-120k"]})
    assert messages(table, ["A note."]) == [
        ["Rule     Gold", "------  -----", "Mud        5k", "泥の沼  -120k", "", "A note."]
    ]


def test_a_long_table_is_split_and_each_message_has_the_headings():
    names = [f"@everyone ``` rule \U0001f600 {number}" for number in range(300)]
    found = messages(pd.DataFrame({"Rule": names}))
    assert len(found) > 3
    assert {lines[0] for lines in found} == {"Rule"}
    assert [line.replace("\u200b", "") for lines in found for line in lines[2:]] == names


@pytest.mark.parametrize("letter", ["x", "`", "\U0001f600"])
def test_a_cell_longer_than_a_message_is_all_there(letter):
    found = messages(pd.DataFrame({"Text": [letter * 5000]}), [letter * 3000])
    assert "".join(map("".join, found)).count(letter) == 8000 + (letter == "x")


def test_bbcode_has_only_the_tags_of_a_stock_phpbb():
    post = "".join(bbcode_parts(pd.DataFrame({"Rule": ["[/code][url]"]}), ["[i]"], "[u]"))
    assert re.findall(r"\[/?\w+\]", post) == ["[b]", "[/b]", "[code]", "[/code]"]
