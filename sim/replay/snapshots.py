"""Where everybody is at one moment of a plain match, and that drawn as text."""

from typing import NamedTuple

from pitchlab.sim.board.game import AWAY, HOME, Status
from pitchlab.sim.board.pitch.geometry import LENGTH, NOWHERE, WIDTH, column_of, on_pitch, row_of
from pitchlab.sim.board.queries import squad
from pitchlab.sim.board.record.match import Match

BALL = "ball"


class Place(NamedTuple):
    column: int  # 0 if off the pitch.
    row: int
    status: str


Places = dict[str, Place]  # By shirt, such as "H3", and BALL.
Terrains = dict[tuple[int, int], str]  # The name of what is on each column and row.


def shirt_of(match: Match, number: int) -> str:
    side = match.players[number].side
    return f"{'HA'[side]}{number - match.teams[side].first + 1}"


def _place(square: int, status: str) -> Place:
    square = square if on_pitch(square) else NOWHERE
    return Place(column_of(square), row_of(square), status)


def snapshot(match: Match) -> Places:
    places = {
        shirt_of(match, player.number): _place(player.square, Status(player.status).word)
        for side in (HOME, AWAY)
        for player in squad(match, side)
    }
    return places | {BALL: _place(match.ball.square, "")}


def draw_board(places: Places, ground: Terrains) -> str:
    cells: dict[tuple[int, int], str] = {}
    for token, (column, row, status) in places.items():
        mark = "*" if token == BALL else token if status == Status.STANDING.word else token.lower()
        cells[column, row] = cells.get((column, row), "") + mark
    cells = {square: f"({name[0]})" for square, name in ground.items()} | cells
    columns = range(1, LENGTH + 1)
    lines = ["  " + "".join(f"{column:>4}" for column in columns)]
    for row in range(1, WIDTH + 1):
        lines.append(f"{row:>2}" + "".join(f"{cells.get((x, row), '.'):>4}" for x in columns))
    return "\n".join(lines)
