"""How safe the ball would be on each square: who can hit a carrier there, and who can guard him."""

from pitchlab.sim.board.allowances import moves_left, stand_up_cost, turns_left
from pitchlab.sim.board.pitch.area import Area, clear, contains, spread
from pitchlab.sim.board.pitch.geometry import (
    CENTRE_ROW,
    LENGTH,
    NOWHERE,
    WIDTH,
    as_seen,
    column_of,
    distance,
    rows_from_sideline,
    square_at,
    squares_to_go,
)
from pitchlab.sim.board.pitch.neighbours import CORNERS_OF_PATCH, patch_around, patch_within
from pitchlab.sim.board.queries import (
    facing_of,
    is_awake,
    is_banned,
    is_marked,
    is_standing,
    other,
    squad,
    zones_on,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import CAGE_SIZE, Hunter, Outlook
from pitchlab.sim.board.rolls.contact import block_dice, block_strength
from pitchlab.sim.board.vocabulary import Ban
from pitchlab.sim.coach.blocking.block_odds import knock_down_chance
from pitchlab.sim.coach.choices import is_available, is_spare, weights_of
from pitchlab.sim.coach.hazards import fears_crowd
from pitchlab.sim.coach.movement.flood import escape_reach, free_reach
from pitchlab.sim.coach.odds import RUSH_ODDS, dodge_chance, twice
from pitchlab.sim.coach.worth import (
    TYPICAL_MA,
    drive_turns,
    loose_ball_worth,
    scoring_chance,
    touchdown_worth,
)
from pitchlab.sim.jit.bits import count_bits
from pitchlab.sim.jit.decorators import jitable

WING_ROWS = 3
UNKNOWN = 9.0  # No ball is worth this.


@jitable
def _size_up(match: Match, rival: Player, carrier: Player, hunter: Hunter) -> None:
    """Fill in how far an opponent can go and how well he hits, assuming one assist."""
    hunter.square, hunter.rushes = rival.square, rival.rushes
    hunter.moves = max(0, rival.moves - (0 if is_standing(rival) else stand_up_cost(rival)))
    if rival.rooted:
        hunter.moves, hunter.rushes = 1, 0
    dodge = dodge_chance(match, rival, rival.square, NOWHERE)
    hit = knock_down_chance(rival, carrier, block_dice(block_strength(rival, True) + 1, carrier.st))
    hunter.open_odds = hit * dodge if is_marked(match, rival) else hit
    hunter.screened_odds = hunter.open_odds * dodge * weights_of(match).screened
    spread(escape_reach(match, rival, hunter.moves + hunter.rushes - 1), hunter.clear_run)
    outlook, flood = match.notes.outlook, match.notes.flood
    spread(flood.layers[min(max(0, hunter.moves - 1), flood.steps)], outlook.walk)
    _count_in(outlook.hunted, outlook.walk)


@jitable
def _count_in(counts: list[Area], area: Area) -> None:
    """Add an area to `counts`, which holds the squares covered at least 1, 2, 3 and 4 times."""
    for row in range(1, WIDTH + 1):
        bits = area.rows[row]
        for count in range(CAGE_SIZE):
            before = counts[count].rows[row]
            counts[count].rows[row], bits = before | bits, before & bits


@jitable
def _count_on(counts: list[Area], square: int) -> int:
    total = 0
    for count in range(CAGE_SIZE):
        total += int(contains(counts[count], square))
    return total


@jitable
def _note_ground(match: Match, carrier: Player) -> None:
    """What the ball is worth in each column. Each opponent still to be passed takes a share off."""
    outlook, side, weights = match.notes.outlook, carrier.side, weights_of(match)
    facing = facing_of(match, carrier)
    for to_go in range(LENGTH):
        outlook.safe[to_go], outlook.loose[to_go] = 0.0, UNKNOWN
    for index in range(outlook.hunter_count):
        outlook.safe[squares_to_go(facing, outlook.hunters[index].square)] += 1.0
    turns = drive_turns(match, side) + (1 if _moves_again(match, carrier) else 0)
    ahead = outlook.safe[0]
    for to_go in range(1, LENGTH):
        ahead += outlook.safe[to_go]
        square = as_seen(facing, square_at(LENGTH - to_go, CENTRE_ROW))
        odds = scoring_chance(match, side, carrier.ma, square, turns)
        outlook.safe[to_go] = odds / (1.0 + weights.goal_side_rivals * ahead)
    outlook.safe[0] = touchdown_worth(match, side)


@jitable
def _rank_last_hunter(outlook: Outlook) -> None:
    place, odds = outlook.hunter_count, outlook.hunters[outlook.hunter_count].open_odds
    while place > 0 and outlook.hunters[outlook.ranking[place - 1]].open_odds < odds:
        outlook.ranking[place] = outlook.ranking[place - 1]
        place -= 1
    outlook.ranking[place] = outlook.hunter_count


@jitable
def look_out(match: Match, carrier: Player) -> None:
    """Survey both teams, for `holding_worth`."""
    outlook, rivals = match.notes.outlook, other(carrier.side)
    outlook.hunter_count = 0
    is_hunted = turns_left(match, rivals) > 0 and not is_banned(carrier, Ban.BEING_BLOCKED)
    spread(match.teams[rivals].markers, outlook.marked)
    for count in range(CAGE_SIZE):
        clear(outlook.guarded[count])
        clear(outlook.hunted[count])
    for rival in squad(match, rivals):
        if is_awake(rival) and is_hunted and not is_banned(rival, Ban.ACTION):
            _size_up(match, rival, carrier, outlook.hunters[outlook.hunter_count])
            _rank_last_hunter(outlook)
            outlook.hunter_count += 1
    for guard in squad(match, carrier.side):
        is_free = is_spare(match, guard) and not is_marked(match, guard)
        if is_free and guard.number != carrier.number:
            _count_in(outlook.guarded, free_reach(match, guard, moves_left(guard)))
    _note_ground(match, carrier)


@jitable
def _best_hit(match: Match, square: int) -> float:
    """The best odds that any hunter has against this square."""
    outlook, best = match.notes.outlook, 0.0
    for place in range(outlook.hunter_count):
        hunter = outlook.hunters[outlook.ranking[place]]
        if hunter.open_odds <= best:
            break
        rushes = max(0, distance(hunter.square, square) - hunter.moves)
        odds = hunter.open_odds if contains(hunter.clear_run, square) else hunter.screened_odds
        best = max(best, odds * float(RUSH_ODDS[rushes]) * (rushes <= hunter.rushes))
    return best


@jitable
def _exposure(match: Match, carrier: Player, square: int) -> float:
    """How open he is: 1 when alone, and little in a full cage. Guards in reach count."""
    weights, guarded = weights_of(match), match.notes.outlook.guarded
    own = patch_within(square, 0, carrier.square)
    held = patch_around(match.teams[carrier.side].markers, square) & ~own & CORNERS_OF_PATCH
    vacant = (~patch_around(match.occupied, square) | own) & CORNERS_OF_PATCH
    fillable = vacant & patch_around(guarded[0], square)
    guards = 0
    for count in range(CAGE_SIZE):
        guards += int(fillable & patch_around(guarded[count], square) != 0)
    covered = count_bits(held) + min(guards, count_bits(fillable))
    marked = count_bits((held | fillable) & patch_around(match.notes.outlook.marked, square))
    gaps = CAGE_SIZE - covered + weights.marked_corner * min(marked, covered)
    shelter = weights.cage_shelter / (1.0 + weights.open_corner * gaps)
    return (1.0 - shelter) / (1.0 + weights.escorted * _count_on(guarded, square))


@jitable
def _threat(match: Match, carrier: Player, square: int) -> float:
    """The chance that he is brought down there in the opponent's next turn."""
    weights, hit = weights_of(match), _best_hit(match, square)
    if hit == 0.0:
        return 0.0
    if zones_on(match, carrier, square) > 0:
        threat = max(hit, weights.marked_carrier)
    else:
        threat = hit * _exposure(match, carrier, square)
    threat = min(1.0, threat + weights.hunted * _count_on(match.notes.outlook.hunted, square))
    if rows_from_sideline(square) == 0 and fears_crowd(match):
        threat = twice(threat)  # A push is as bad as a fall there.
    return min(1.0, threat + weights.wing * max(0, WING_ROWS - rows_from_sideline(square)))


@jitable
def _dropped_worth(match: Match, carrier: Player, square: int) -> float:
    loose, to_go = match.notes.outlook.loose, squares_to_go(facing_of(match, carrier), square)
    if loose[to_go] == UNKNOWN:
        loose[to_go] = loose_ball_worth(match, carrier.side, square)
    return loose[to_go]


@jitable
def _moves_again(match: Match, player: Player) -> bool:
    """Whether another action of his would follow the one being planned."""
    started = 1 if is_available(match, player) else 0
    return player.actions_taken + started < player.actions


@jitable
def holding_worth(match: Match, carrier: Player, square: int) -> float:
    """The worth of ending his move here with the ball. Call `look_out` for him first."""
    safe = match.notes.outlook.safe[squares_to_go(facing_of(match, carrier), square)]
    return _less_threat(match, carrier, square, safe)


@jitable
def holding_limit(match: Match, carrier: Player, square: int) -> float:
    """A cheap upper limit on `holding_worth`."""
    outlook, weights = match.notes.outlook, weights_of(match)
    to_go = squares_to_go(facing_of(match, carrier), square)
    hunters, safe = _count_on(outlook.hunted, square), outlook.safe[to_go]
    if hunters == 0 or to_go == 0 or _moves_again(match, carrier):
        return safe
    threat = weights.marked_carrier if zones_on(match, carrier, square) > 0 else 0.0
    threat = min(1.0, threat + weights.hunted * hunters)
    return safe - threat * max(0.0, safe - _dropped_worth(match, carrier, square))


@jitable
def receiving_worth(match: Match, receiver: Player, square: int) -> float:
    """As `holding_worth`, for a team-mate of his, who has a speed of his own."""
    side, facing = receiver.side, facing_of(match, receiver)
    safe = scoring_chance(match, side, receiver.ma, square, drive_turns(match, side))
    ahead = 0
    for index in range(match.notes.outlook.hunter_count):
        gap = column_of(match.notes.outlook.hunters[index].square) - column_of(square)
        ahead += int(gap * facing >= 0)
    safe /= 1.0 + weights_of(match).goal_side_rivals * ahead
    is_in = squares_to_go(facing, square) == 0
    return touchdown_worth(match, side) if is_in else _less_threat(match, receiver, square, safe)


@jitable
def _less_threat(match: Match, carrier: Player, square: int, safe: float) -> float:
    if squares_to_go(facing_of(match, carrier), square) == 0 or _moves_again(match, carrier):
        return safe
    threat = _threat(match, carrier, square)
    if threat == 0.0:
        return safe
    return safe - threat * max(0.0, safe - _dropped_worth(match, carrier, square))


@jitable
def spilt_worth(match: Match, carrier: Player, square: int) -> float:
    """The worth of a ball that he sends astray by a square. With no hunter near, it keeps most."""
    weights, side = weights_of(match), carrier.side
    regained = weights.regains / (
        1.0 + weights.contest * _count_on(match.notes.outlook.hunted, square)
    )
    ours = scoring_chance(match, side, TYPICAL_MA, square, drive_turns(match, side) - 1)
    return regained * ours + (1.0 - regained) * _dropped_worth(match, carrier, square)
