"""Squares of the pitch.

A square is one number, `row * STRIDE + column`. Columns 1-26 run from end zone to end zone and
rows 1-15 from sideline to sideline; the ring around them is the crowd. A team's `facing` is +1 if
it attacks column 26, and -1 if it attacks column 1.
"""

from pitchlab.sim.jit.decorators import jitable

LENGTH = 26
WIDTH = 15
HALF_LENGTH = LENGTH // 2
CENTRE_ROW = (WIDTH + 1) // 2
WIDE_ZONE_ROWS = 4

ROW_SHIFT = 5
STRIDE = 1 << ROW_SHIFT
ROWS = WIDTH + 2
SQUARES = ROWS * STRIDE
NOWHERE = 0

# Clockwise from straight ahead, for a team that faces +1.
COMPASS = (1, STRIDE + 1, STRIDE, STRIDE - 1, -1, -STRIDE - 1, -STRIDE, -STRIDE + 1)
CORNERS = COMPASS[1::2]
STRAIGHT_FIRST = COMPASS[::2] + CORNERS  # Paths that try them in this order do not zigzag.

RULER_WIDTH = 1.74  # In squares.
SIGHT_WIDTH = 0.01


@jitable
def square_at(column: int, row: int) -> int:
    return row * STRIDE + column


@jitable
def column_of(square: int) -> int:
    return square & (STRIDE - 1)


@jitable
def row_of(square: int) -> int:
    return square >> ROW_SHIFT


@jitable
def on_pitch(square: int) -> bool:
    column, row = column_of(square), row_of(square)
    return (column >= 1) & (column <= LENGTH) & (row >= 1) & (row <= WIDTH)


@jitable
def shifted(square: int, columns: int, rows: int) -> int:
    """The square so far away, or NOWHERE if that is off the pitch."""
    column, row = column_of(square) + columns, row_of(square) + rows
    return square_at(column, row) if 1 <= column <= LENGTH and 1 <= row <= WIDTH else NOWHERE


@jitable
def distance(first: int, second: int) -> int:
    """The number of steps between two squares. A diagonal step counts as one."""
    return max(abs(column_of(first) - column_of(second)), abs(row_of(first) - row_of(second)))


@jitable
def sign(number: int) -> int:
    return 1 if number > 0 else -1 if number < 0 else 0


@jitable
def step_towards(origin: int, goal: int) -> int:
    """What to add to a square to come one step nearer the goal."""
    return square_at(sign(column_of(goal) - column_of(origin)), sign(row_of(goal) - row_of(origin)))


@jitable
def as_seen(facing: int, square: int) -> int:
    """The square in the frame of a team with this facing. It is its own inverse."""
    return square if facing > 0 else square_at(LENGTH + 1, WIDTH + 1) - square


@jitable
def end_zone(facing: int) -> int:
    """The column that a team with this facing attacks."""
    return LENGTH if facing > 0 else 1


@jitable
def squares_to_go(facing: int, square: int) -> int:
    """How far the end zone that this facing attacks is."""
    return LENGTH - column_of(as_seen(facing, square))


@jitable
def rows_from_sideline(square: int) -> int:
    return min(row_of(square) - 1, WIDTH - row_of(square))


@jitable
def in_wide_zone(square: int) -> bool:
    return rows_from_sideline(square) < WIDE_ZONE_ROWS


@jitable
def flank_of(square: int) -> int:
    """-1 or +1 for the two wide zones, and 0 between them."""
    return sign(row_of(square) - CENTRE_ROW) if in_wide_zone(square) else 0


@jitable
def fan_out(direction: int) -> tuple[int, int, int]:
    """A direction and the two beside it, as for a push or a throw-in."""
    point = 0
    while COMPASS[point] != direction:
        point += 1
    return COMPASS[point - 1], direction, COMPASS[(point + 1) % len(COMPASS)]


@jitable
def _is_near_line(thrower: int, target: int, square: int, width: float) -> bool:
    """Whether a strip so wide crosses a square that lies between the two ends of a pass."""
    along, across = column_of(target) - column_of(thrower), row_of(target) - row_of(thrower)
    x, y = column_of(square) - column_of(thrower), row_of(square) - row_of(thrower)
    length_squared = along * along + across * across
    to_target_squared = (along - x) * (along - x) + (across - y) * (across - y)
    if max(x * x + y * y, to_target_squared) >= length_squared:
        return False
    # Twice the gap from the line of the pass to the square's nearest corner, times its length.
    gap = max(0, 2 * abs(across * x - along * y) - abs(along) - abs(across))
    return gap * gap < width * width * length_squared


@jitable
def under_ruler(thrower: int, target: int, square: int) -> bool:
    return _is_near_line(thrower, target, square, RULER_WIDTH)


@jitable
def in_line_of_sight(thrower: int, target: int, square: int) -> bool:
    return _is_near_line(thrower, target, square, SIGHT_WIDTH)
