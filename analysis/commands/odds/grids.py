"""From a set piece to its table: a few rows for each cell, and beside them the plain odds."""

from collections.abc import Callable, Iterator, Sequence

import pandas as pd

from pitchlab.analysis.commands.odds.flags import Cell, Flag, cells_of
from pitchlab.analysis.commands.odds.question import Answer, Ground, Question, SetPiece
from pitchlab.analysis.render.wording import sentence, series
from pitchlab.analysis.studies.odds import Row, exact_or_sampled, odds_frame
from pitchlab.sim.rulebook.basics.errors import quoted
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.effects.verbs.on_team import Bribes, Rerolls
from pitchlab.sim.rulebook.model.rules.stadiums import in_one_stadium

Solver = Callable[[Cell], list[Row]]


def grid(
    flags: Sequence[Flag], solve: Solver, plainly: Solver | None, unlisted: float
) -> pd.DataFrame:
    """A column for each flag that varies comes first. `unlisted` is for no plain outcome."""
    rows, cells, plain = [], [], []
    for cell in cells_of(flags):
        found = solve(cell)
        if plainly:
            usual = {row.outcome: row.probability for row in plainly(cell)}
            plain += [usual.get(row.outcome, unlisted) for row in found]
        rows += found
        cells += [cell] * len(found)
    axes = {flag.name: [cell[flag.name] for cell in cells] for flag in flags if flag.heading}
    table = odds_frame(rows).assign(**axes, **{"plain": plain} if plainly else {})
    return table[[*axes, *(name for name in table if name not in axes)]]


class _Referee:
    """Answers each cell once."""

    def __init__(self, piece: SetPiece, ground: Ground, asked: Question) -> None:
        self._piece, self._ground, self._asked = piece, ground, asked
        self._known: dict[tuple[object, ...], list[Row]] = {}

    def __call__(self, cell: Cell) -> list[Row]:
        if (key := tuple(cell.values())) not in self._known:
            piece, asked = self._piece, self._asked
            rows = {
                row.outcome: row
                for scene in piece.stage(self._ground.fixture, cell)
                for row in exact_or_sampled(scene, piece.kernel, asked.samples, asked.seed)
            }
            self._known[key] = list(rows.values())
        return self._known[key]


def _are_alike(one: list[Row], other: list[Row]) -> bool:
    """Sampled odds never are."""
    ours, theirs = ({r.outcome: r.exact for r in rows if r.exact != "0"} for rows in (one, other))
    return ours == theirs and None not in ours.values()


def _lesser_values(flag: Flag) -> Iterator[tuple[str, object]]:
    """Each thing that was given, and the flag's value without it."""
    (value, *others) = flag.values
    if isinstance(value, tuple):
        yield from ((str(e), tuple(each for each in value if each != e)) for e in value)
    elif not others and value != flag.usual and flag.usual is not None:
        yield "", flag.usual


def _name_idle_flags(piece: SetPiece, solve: Solver) -> None:
    cells = cells_of(piece.flags)
    of = "".join(f" for {quoted(rule.id)}" for rule in piece.ground.subjects)
    for flag in piece.flags:
        for given, value in _lesser_values(flag):
            if all(_are_alike(solve(cell), solve(cell | {flag.name: value})) for cell in cells):
                notify(
                    f"{flag.option} {given} does not change these odds."
                    if given or value is False
                    else f"this {flag.option} gives the same odds{of} as the usual one."
                )


def _in_play(ground: Ground) -> list[str]:
    names = [
        f"{rule.title} (which starts {rule.sides[0]})" if rule.sides else rule.title
        for rule in ground.chosen
        if rule.kind != "weather"
    ]
    return [*names, *["the league's standing rules"] * bool(ground.setting.league)]


def conditions_of(piece: SetPiece) -> str:
    fixture, rules = piece.ground.fixture, series(_in_play(piece.ground))
    weather = (fixture.fixed_weather or fixture.calm_weather).title.removesuffix(" Weather")
    parts = [piece.situation]
    parts += [sentence(flag.words(flag.values[0]) for flag in piece.flags if not flag.heading)]
    parts += [f"Weather: {weather}."] * piece.has_weather
    when = " in mid-pitch, in the first turn" * piece.has_weather
    parts += [f"In play{when}: {rules}."] * bool(rules)
    gifts = (each for rule in fixture.rules for each in rule.all_effects)
    if any(isinstance(each, Rerolls | Bribes) for each in gifts):
        parts.append("He uses any re-roll or bribe that this gives.")
    return " ".join(filter(None, parts))


def title_of(piece: SetPiece) -> str:
    names = [rule.title for rule in piece.ground.chosen]
    return f"{piece.title}, with {series(names)}" if names else piece.title


def notes_of(piece: SetPiece) -> list[str]:
    rules = (*piece.ground.subjects, *in_one_stadium(piece.ground.chosen))
    return [*piece.notes, *(f"Not modelled: {each}" for rule in rules for each in rule.left_out)]


def _lost_outcomes(table: pd.DataFrame, plain: list[Row]) -> list[str]:
    """A note, if the rules leave no row for some of the usual outcomes."""
    rows = [row for row in plain if row.probability and row.outcome not in set(table["outcome"])]
    names = series(f"{row.outcome} ({row.probability:.2%})" for row in rows)
    return [f"These have gone from the table: {names}."] if rows else []


def answer(piece: SetPiece, asked: Question) -> Answer:
    """The user is told of any flag or rule that makes no difference."""
    ground, cells, unsampled = piece.ground, cells_of(piece.flags), asked._replace(samples=None)
    solve, plainly = _Referee(piece, ground, asked), _Referee(piece, ground.under([]), unsampled)
    table = grid(piece.flags, solve, plainly if ground.chosen else None, 0.0)
    if table["exact"].notna().all():
        exactly = _Referee(piece, ground, unsampled) if asked.samples else solve
        _name_idle_flags(piece, exactly)
        rules = in_one_stadium(ground.chosen)
        for rule in rules:
            others = [each for each in rules if each is not rule]
            without = _Referee(piece, ground.under(others), unsampled) if others else plainly
            if all(_are_alike(exactly(cell), without(cell)) for cell in cells):
                notify(f"{quoted(rule.id)} does not change these odds. {conditions_of(piece)}")
    ground.setting.catalogue.name_unused_files()
    lost = _lost_outcomes(table, plainly(cells[0])) if ground.chosen else []
    league, edition = ground.setting.league, ground.fixture.edition.name
    return Answer(
        table,
        title_of(piece),
        conditions_of(piece),
        edition,
        league.name if league else "",
        piece.flags,
        [*lost, *notes_of(piece)],
        series(rule.title for rule in ground.chosen),
    )
