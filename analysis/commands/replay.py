"""A replay: as a table, and as a page that steps through the match on a drawn pitch."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pandas as pd

from pitchlab.analysis.commands.play import fixture_for, told_match
from pitchlab.analysis.render.folder import check_sealed, sealed, write_or_explain
from pitchlab.analysis.render.templating import template
from pitchlab.analysis.studies.arguments import public
from pitchlab.analysis.studies.options import Names
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.sim.board.pitch.geometry import LENGTH, WIDE_ZONE_ROWS, WIDTH
from pitchlab.sim.replay.commentary import KEY, Line
from pitchlab.sim.replay.snapshots import Places, Terrains, draw_board
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH


def _moments(lines: Sequence[Line]) -> Iterator[dict[str, object]]:
    """Each has only the places that have changed, which keeps the page small."""
    before: Places = {}
    ground: Terrains = {}
    for line in lines:
        moved = {token: place for token, place in line.places.items() if before.get(token) != place}
        before = line.places
        told = {"kind": line.kind, "text": line.text, "actor": line.actor, "score": line.score}
        laid = [[*at, name] for at, name in line.ground.items()] if line.ground != ground else None
        ground = line.ground
        yield told | {"moved": moved, "ground": laid}


def _page(fixture: Fixture, lines: Sequence[Line]) -> str:
    tokens = [
        {"shirt": f"{side[0].upper()}{number}", "side": side, "position": position}
        for side, team in (("home", fixture.home), ("away", fixture.away))
        for number, position in enumerate(fixture.positions(team), start=1)
    ]
    return template("replay.html").render(
        home=fixture.home.name,
        away=fixture.away.name,
        edition=fixture.edition.name,
        rules=[rule.title for rule in fixture.in_play],
        tokens=tokens,
        moments=list(_moments(lines)),
        length=LENGTH,
        width=WIDTH,
        wide_zone=WIDE_ZONE_ROWS,
        dice_key=KEY[-1],
    )


def _row(line: Line) -> dict[str, object]:
    board = draw_board(line.places, line.ground) if line.kind == "turn" else ""
    when = {"half": line.half, "turn": line.turn, "team": line.team}
    return when | {"kind": line.kind, "text": line.text, "board": board}


@public
def replay(
    home: str | Path,
    away: str | Path,
    *,
    match: int,
    with_: Names = None,
    out: str | Path | None = None,
    rules: Names = None,
    league: str | Path | None = None,
    edition: str | None = None,
    coach: str = DEFAULT_COACH,
    seed: int = 0,
) -> pd.DataFrame:
    """Tell one of the matches that `play` plays, with a row for each thing that happens.

    With `out`, also write it there as a page to watch.
    """
    fixture = fixture_for(open_setting(rules, league, coach), home, away, with_, edition)
    if out is not None:
        check_sealed(Path(out))
    lines = told_match(fixture, match, seed)
    if out is not None:
        write_or_explain(Path(out), sealed(_page(fixture, lines).encode()))
    return pd.DataFrame(map(_row, lines))
