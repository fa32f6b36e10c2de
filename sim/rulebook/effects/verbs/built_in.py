"""The effects that are built into the field or the game. They hold all match, and are nobody's."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from pitchlab.sim.rulebook.basics.values import (
    DiceCode,
    Name,
    Shape,
    TableDice,
    as_written,
    by_total,
    check_rows,
    normal,
    one_of,
)
from pitchlab.sim.rulebook.game.editions import DiceTable, Edition


class Remap(Shape):
    remap: Annotated[str, one_of("table", as_written("weather", "kick-off"))]
    results: dict[str, int]


class OwnTable(Shape):
    """With no dice of its own, it changes only some rows of the edition's table."""

    table: Annotated[str, one_of("table", as_written("weather", "kick-off", "injury", "casualty"))]
    dice: TableDice | None = None
    results: Annotated[dict[str, Name], Field(min_length=1)]
    as_printed: bool = False  # A row has the event that the match's edition prints under its name.

    @model_validator(mode="after")
    def _has_no_gap(self) -> Self:
        if self.dice:
            check_rows(self.dice, self.results)
        return self

    def printed_in(self, edition: Edition) -> Self:
        events = edition.printed_events if self.as_printed and self.table == "kick-off" else {}
        results = {row: events.get(normal(name), name) for row, name in self.results.items()}
        return self.model_copy(update={"results": results})

    def over(self, standard: DiceTable) -> tuple[DiceCode, dict[int, str]]:
        """Its dice, and its result for each total, when it takes the place of the edition's."""
        dice, results = self.dice or standard.dice, standard.by_total | by_total(self.results)
        return dice, {total: results[total] for total in dice.totals}


class FixWeather(Shape):
    fix_weather: Name


class Edges(Shape):
    edges: Annotated[str, one_of("edge", as_written("walls"))]


class CountFans(Shape):
    count_fans: Annotated[str, one_of("way to count", as_written("all", "third-edition"))]

    @property
    def brings_old_events(self) -> bool:
        return self.count_fans == "third-edition"
