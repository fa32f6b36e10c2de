"""The features of the ball: how near a touchdown is, and who could get to it or to its carrier."""

from pitchlab.sim.board.allowances import moves_left, rushes_left, turns_left
from pitchlab.sim.board.game import RUSHES, Action, BallState, Range, Roll, Skill
from pitchlab.sim.board.pitch.geometry import (
    HALF_LENGTH,
    LENGTH,
    NOWHERE,
    WIDTH,
    distance,
    end_zone,
    rows_from_sideline,
    square_at,
    squares_to_go,
)
from pitchlab.sim.board.pitch.neighbours import CORNERS_OF_PATCH, patch_around
from pitchlab.sim.board.queries import (
    can_be_blocked,
    can_handle,
    carrier_of,
    facing_of,
    has,
    holds_ball,
    is_awake,
    is_standing,
    must_dodge,
    other,
    squad,
    zones_in_way,
    zones_on,
)
from pitchlab.sim.board.record.features import CARRY, FETCH, Carry, Fetch
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.ball import pass_targets
from pitchlab.sim.board.rolls.contact import block_dice, block_strength
from pitchlab.sim.coach.ball.safety import WING_ROWS
from pitchlab.sim.coach.blocking.block_odds import knock_down_chance
from pitchlab.sim.coach.movement.flood import escape_reach
from pitchlab.sim.coach.movement.routes import find_routes, odds_to
from pitchlab.sim.coach.odds import (
    catch_chance,
    chance,
    dodge_chance,
    is_sure,
    pick_up_chance,
    rush_chance,
)
from pitchlab.sim.foresight.value.squads import FEW, block_of, is_ready
from pitchlab.sim.jit.bits import count_bits, has_bit
from pitchlab.sim.jit.decorators import jitable

SPARE_SQUARES = 8  # A carrier with so many to spare is in good time.
MAX_MARKERS = 3
MAX_CHASERS = 3
USUAL_STRIDE = 7  # Of whoever would take a loose ball on.
PASS_SQUARES = 13


@jitable
def _reach(player: Player) -> int:
    """The squares that he could cover in his turn with no rush, with any further action."""
    return moves_left(player) + (player.actions - 1) * player.moves


@jitable
def _open_run_chance(match: Match, player: Player, squares: int) -> float:
    """The odds that he covers so many squares, if nobody stands in his way."""
    rushes = squares - _reach(player)
    if rushes > rushes_left(player) * player.actions:
        return 0.0
    odds = rush_chance(match, player, rushes)
    if squares > 0 and must_dodge(match, player) and not is_sure(player, Roll.DODGE):
        odds *= dodge_chance(match, player, player.square, NOWHERE)
    return odds


@jitable
def _squares_to_score(match: Match, carrier: Player) -> int:
    facing, tunnel = facing_of(match, carrier), match.tunnel
    to_go = squares_to_go(facing, carrier.square)
    if tunnel.near_end == NOWHERE:
        return to_go
    through = distance(carrier.square, tunnel.near_end) + squares_to_go(facing, tunnel.far_end)
    return min(to_go, through)


@jitable
def _running_in_chance(match: Match, carrier: Player, to_go: int) -> float:
    """By the best route. Where that cannot be searched for, the way is taken to be open."""
    odds, facing = _open_run_chance(match, carrier, to_go), facing_of(match, carrier)
    if odds == 0.0 or squares_to_go(facing, carrier.square) > moves_left(carrier) + carrier.rushes:
        return odds
    routes, best = find_routes(match, carrier), 0.0
    for row in range(1, WIDTH + 1):
        best = max(best, odds_to(routes, square_at(end_zone(facing), row)))
    return best


@jitable
def _passing_in_chance(match: Match, carrier: Player) -> float:
    best, facing = 0.0, facing_of(match, carrier)
    for mate in squad(match, carrier.side):
        if not (is_ready(match, mate) and can_handle(mate)) or mate.number == carrier.number:
            continue
        odds = _open_run_chance(match, mate, squares_to_go(facing, mate.square))
        gap = distance(carrier.square, mate.square) - moves_left(carrier)
        if odds > best and gap <= PASS_SQUARES:
            odds *= catch_chance(match, mate)
            if gap > 1 and not is_sure(carrier, Roll.PASS):
                band = min(gap * Range.TOO_FAR // (PASS_SQUARES + 1), Range.LONG_BOMB)
                odds *= chance(pass_targets(match, carrier, NOWHERE, band)[1])
            best = max(best, odds)
    return best


@jitable
def _describe_run(match: Match, carrier: Player, at: int) -> None:
    features, is_ready_now = match.workings.features, is_ready(match, carrier)
    to_go, later = _squares_to_score(match, carrier), turns_left(match, carrier.side)
    later = max(0, later - int(carrier.side != match.moving))
    ground = later * carrier.sheet.ma + (_reach(carrier) if is_ready_now else 0) + RUSHES
    features[at + Carry.TO_GO] = to_go / HALF_LENGTH
    features[at + Carry.HASTE] = min(to_go / ground, 1.5)
    features[at + Carry.IN_TIME] = min(max(ground + 1 - to_go, 0), SPARE_SQUARES) / SPARE_SQUARES
    features[at + Carry.IN_RANGE] = float(int(to_go <= carrier.sheet.ma + 1))
    is_last = later == 0 or (later == 1 and not is_ready_now)
    features[at + Carry.LAST_CHANCE] = float(int(is_last))
    if is_ready_now:
        runs, passes = _running_in_chance(match, carrier, to_go), _passing_in_chance(match, carrier)
        features[at + Carry.YET_TO_ACT] = 1.0
        features[at + Carry.RUNS_IN], features[at + Carry.PASSES_IN] = runs, passes * (1.0 - runs)
        features[at + Carry.RUNS_IN_AT_LAST] = runs * int(is_last)
        features[at + Carry.PASSES_IN_AT_LAST] = passes * (1.0 - runs) * int(is_last)


@jitable
def _hitting_chance(match: Match, hunter: Player, carrier: Player) -> float:
    """The odds that he knocks the carrier down, if nobody stands in his way."""
    gap = distance(hunter.square, carrier.square)
    is_in_contact = gap == 1 and is_standing(hunter)
    has_blitzed = has_bit(match.teams[hunter.side].declared, Action.BLITZ)
    if not is_in_contact and hunter.side == match.moving and has_blitzed:
        return 0.0
    odds = 1.0 if is_in_contact else _open_run_chance(match, hunter, gap)
    helpers = zones_on(match, carrier, carrier.square) - int(is_in_contact)
    dice = block_dice(block_strength(hunter, not is_in_contact) + min(helpers, 1), carrier.st)
    return odds * knock_down_chance(hunter, carrier, dice) if odds > 0.0 else 0.0


@jitable
def _describe_hunters(match: Match, carrier: Player, at: int) -> None:
    features, clear, screened = match.workings.features, 0.0, 0.0
    for hunter in squad(match, other(carrier.side)):
        gap = distance(hunter.square, carrier.square)
        if not is_ready(match, hunter) or gap > _reach(hunter) + hunter.rushes:
            continue
        features[at + Carry.HUNTERS] += 1 / FEW
        odds = _hitting_chance(match, hunter, carrier)
        if odds <= clear:
            continue
        steps = _reach(hunter) + hunter.rushes - 1
        if gap == 1 or patch_around(escape_reach(match, hunter, steps), carrier.square) != 0:
            clear = odds
        else:
            screened = max(screened, odds * dodge_chance(match, hunter, hunter.square, NOWHERE))
    features[at + Carry.CLEAR_HIT], features[at + Carry.SCREENED_HIT] = clear, max(clear, screened)
    moves_first = carrier.side == match.moving and is_ready(match, carrier)
    features[at + Carry.EXPOSED] = 0.0 if moves_first else clear


@jitable
def _describe_carrier(match: Match, carrier: Player, at: int) -> None:
    features, square = match.workings.features, carrier.square
    markers = zones_in_way(match, carrier, square)
    guards = patch_around(match.teams[carrier.side].markers, square)
    features[at + Carry.HELD] = 1.0
    features[at + Carry.MARKED] = float(int(markers > 0))
    features[at + Carry.MARKERS] = min(markers, MAX_MARKERS) / 2
    features[at + Carry.DODGES] = dodge_chance(match, carrier, square, NOWHERE)
    features[at + Carry.MOVES] = min(_reach(carrier), 2 * USUAL_STRIDE) / USUAL_STRIDE
    features[at + Carry.ST] = min(carrier.st, 5) / 3
    features[at + Carry.GUARDS] = count_bits(guards) / FEW
    features[at + Carry.CORNERS] = count_bits(guards & CORNERS_OF_PATCH) / FEW
    features[at + Carry.WIDE] = max(0, WING_ROWS - rows_from_sideline(square)) / WING_ROWS
    _describe_run(match, carrier, at)
    if can_be_blocked(carrier):
        _describe_hunters(match, carrier, at)


@jitable
def _describe_claim(match: Match, side: int, at: int) -> None:
    features, ball, chasers, nearest = match.workings.features, match.ball.square, 0, LENGTH
    to_go = squares_to_go(match.teams[side].facing, ball)
    for player in squad(match, side):
        if not is_awake(player) or has(player, Skill.NO_HANDS):
            continue
        gap = distance(player.square, ball)
        nearest = min(nearest, gap)
        if not is_ready(match, player) or gap > _reach(player) + player.rushes:
            continue
        chasers, picks_up = chasers + 1, pick_up_chance(match, player, ball)
        odds = picks_up * _open_run_chance(match, player, gap)
        scores = picks_up * _open_run_chance(match, player, gap + to_go)
        features[at + Fetch.OPEN_ODDS] = max(features[at + Fetch.OPEN_ODDS], odds)
        features[at + Fetch.SCORES] = max(features[at + Fetch.SCORES], scores)
        if odds > features[at + Fetch.ODDS]:
            reach = escape_reach(match, player, _reach(player) + player.rushes - 1)
            is_clear = gap == 1 or patch_around(reach, ball) != 0
            features[at + Fetch.ODDS] = odds if is_clear else features[at + Fetch.ODDS]
    ground = (turns_left(match, side) + int(side == match.moving)) * USUAL_STRIDE + RUSHES
    spare = min(max(ground - to_go - nearest, 0), SPARE_SQUARES)
    features[at + Fetch.IN_TIME] = spare / SPARE_SQUARES
    features[at + Fetch.CHASERS] = min(chasers, MAX_CHASERS) / MAX_CHASERS
    features[at + Fetch.ZONES] = min(int(match.teams[side].zones[ball]), MAX_MARKERS) / 2
    features[at + Fetch.GAP] = min(nearest, HALF_LENGTH) / USUAL_STRIDE


@jitable
def describe_ball(match: Match, side: int) -> None:
    if holds_ball(match, side):
        _describe_carrier(match, carrier_of(match), block_of(match, side) + CARRY)
    elif match.ball.state == BallState.LOOSE:
        _describe_claim(match, side, block_of(match, side) + FETCH)
