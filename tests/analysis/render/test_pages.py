"""What every page does in a browser."""

import pandas as pd
import pytest

from pitchlab.analysis.render.templating import template
from tests.browser import check_pages, phone

PAGE = """{% extends "base.html" %}{% import "parts.html" as parts %}
{% block content %}{{ parts.table(view) }}{% endblock %}
{% block provenance %}{% endblock %}"""
# Each column is in rising order.
RISING = {
    "Rule": ["apple", "Level 2", "Level 10", "Mud", "zap"],
    "Gold": ["-12k", "-4k", "0.5k", "90k", "1,200k"],
    "Interval": ["-20k to 5k", "-3k to 9k", "8k to 30k", "70k to 110k", "100k to 101k"],
    "Odds": ["0%", "<1%", "1%", "9.5%", "100%"],
    "Score": ["-10.0 ± 2.0", "-2.5 ± 9.0", "+0.0 ± 1.0", "+3.0 ± 1.0", "+11.0 ± 1.0"],
}
WITH_GAPS = ["-5k (-9k to 1k)", "9k (2k to 16k)", "10k (1k to 19k)", "never cast", ""]
SHUFFLED = pd.DataFrame(RISING | {"Worth": WITH_GAPS}).iloc[[3, 0, 4, 2, 1]]


def _page(folder):
    page = template("base.html").environment.from_string(PAGE)
    path = folder / "page.html"
    path.write_text(page.render(view=SHUFFLED, pages=[]), encoding="utf-8")
    return path.as_uri()


def _column(tab, name):
    return tab.locator(f"td:nth-child({list(SHUFFLED).index(name) + 1})").all_text_contents()


def test_a_table_sorts_figures_as_numbers_by_mouse_and_by_keyboard(tmp_path):
    with phone() as tab:
        tab.goto(_page(tmp_path))
        for name, rising in RISING.items():
            tab.get_by_role("button", name=name).click()
            assert _column(tab, name) == rising
            assert tab.locator("[aria-sort=ascending]").all_text_contents() == [name]
            tab.keyboard.press("Space")
            assert _column(tab, name) == rising[::-1]
            assert tab.locator("[aria-sort]").get_attribute("aria-sort") == "descending"
        tab.keyboard.press("Tab")
        tab.keyboard.press("Enter")
        assert _column(tab, "Worth") == WITH_GAPS
        tab.keyboard.press("Enter")
        assert _column(tab, "Worth") == [*WITH_GAPS[2::-1], "never cast", ""]


def test_without_scripts_a_table_is_whole_and_has_no_dead_buttons(tmp_path):
    with phone(java_script_enabled=False) as tab:
        tab.goto(_page(tmp_path))
        assert _column(tab, "Gold") == list(SHUFFLED["Gold"])
        assert tab.locator("button").count() == 0


@pytest.mark.parametrize(("required", "outcome"), [("", pytest.skip), ("1", pytest.fail)])
def test_without_chromium_a_test_skips_unless_it_is_required(
    tmp_path, monkeypatch, required, outcome
):
    monkeypatch.setenv("PITCHLAB_BROWSER", str(tmp_path / "absent"))
    monkeypatch.setenv("PITCHLAB_REQUIRE_BROWSER", required)
    _page(tmp_path)
    with pytest.raises(outcome.Exception, match="Chromium is absent"):
        check_pages(tmp_path)
