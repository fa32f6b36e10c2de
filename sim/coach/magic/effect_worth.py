"""What one effect of a spell is worth, to the team that casts it."""

from pitchlab.sim.board.allowances import moves_left, share_of_match_left, turns_left
from pitchlab.sim.board.effects.conditions import (
    can_weather_change,
    weathers_near,
    weathers_on_offer,
)
from pitchlab.sim.board.effects.selection import only, players_on_pitch, whole_team
from pitchlab.sim.board.game import AWAY, HOME, MAX_ON_PITCH, NOBODY, TAKEN_OFF, BallState, Status
from pitchlab.sim.board.pitch.geometry import (
    CENTRE_ROW,
    HALF_LENGTH,
    as_seen,
    distance,
    sign,
    square_at,
)
from pitchlab.sim.board.queries import (
    carrier_of,
    carrier_or_first,
    holds_ball,
    is_carrier,
    is_marked,
    is_playing,
    is_standing,
    other,
    squad,
    zones_on,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Casting
from pitchlab.sim.board.record.packed import NO_EFFECT, Effect
from pitchlab.sim.board.vocabulary import Exit, Family, Forecast, Formula, Until, When
from pitchlab.sim.coach.choices import WORTHLESS, magic_of, weights_of
from pitchlab.sim.coach.magic.lasting_worth import (
    USUAL_DRIVE,
    has_yet_to_act,
    lasting_worth,
    mean_amount,
    presence_worth,
    turns_after_drive,
    turns_until,
)
from pitchlab.sim.coach.odds import dice_chance
from pitchlab.sim.coach.worth import (
    TYPICAL_MA,
    ball_at_stake,
    blow_worth,
    carrying_worth,
    injury_worth,
    scoring_chance,
    turn_at_stake,
)
from pitchlab.sim.jit.bits import count_bits, has_bit, lowest_bit, mask_of
from pitchlab.sim.jit.decorators import jitable

SURE_BREAK = 12  # A bonus that breaks any armour.
MAX_CHASERS = 3.0  # More than this adds nothing to the chance of getting a loose ball.
STRIKE_ODDS = 0.8  # That a blow on three dice floors him.
LIKELY_TO_WAKE = 0.6
BENCH_SHARE = 0.4  # Of a player's worth, when a substitute would take his place.
BLOWS = mask_of((Formula.KNOCK_DOWN, Formula.INJURE, Formula.STUN, Formula.STRIKE, Formula.BLOW))
_FOR_TEAMS = mask_of(
    (Formula.TURNOVER, Formula.REROLLS, Formula.TOUCHDOWNS, Formula.DRAW, Formula.STOCK)
)


@jitable
def stake_of_turn(match: Match, side: int) -> float:
    """What a turnover would cost this side."""
    is_under_way = side == match.moving and match.in_turn and not match.notes.spell_notes.late
    return turn_at_stake(match) if is_under_way else 0.0


@jitable
def _follow_up_share(match: Match, carrier: Player) -> float:
    """A ball knocked loose is worth more with free players to go and get it, and fewer guards."""
    chasers = 0
    for player in squad(match, other(carrier.side)):
        free = has_yet_to_act(match, player) and not is_marked(match, player)
        if free and distance(player.square, carrier.square) < moves_left(player):
            chasers += int(player.number != match.notes.spell_notes.trial.caster)
    magic, guards = magic_of(match), match.teams[carrier.side].zones[carrier.square]
    claims = min(chasers + magic.marker * zones_on(match, carrier, carrier.square), MAX_CHASERS)
    return (magic.no_chaser + claims) / (1.0 + MAX_CHASERS + guards / 2)


@jitable
def _fumble_worth(match: Match, effect: Effect, player: Player, casting: Casting) -> float:
    """What his team loses if he drops the ball, should he have it."""
    if not is_carrier(match, player):
        return 0.0
    stake = ball_at_stake(match, player)
    if player.side != casting.side:
        stake *= 0.0 if match.notes.spell_notes.blitz_first else _follow_up_share(match, player)
    is_spared = casting.between_turns or (
        effect.formula == Formula.DROP_BALL and effect.no_turnover
    )
    return stake + (0.0 if is_spared else stake_of_turn(match, player.side))


@jitable
def _blow(match: Match, effect: Effect, player: Player, casting: Casting) -> float:
    """What a knock-down, an injury or a stun costs his team."""
    weights, formula = weights_of(match), effect.formula
    if formula != Formula.INJURE and formula != Formula.STUN and not is_standing(player):
        return 0.0
    sure = effect.breaks_armour or formula == Formula.INJURE
    harm = blow_worth(
        match, player, SURE_BREAK if sure else effect.armour + effect.blow, effect.injury
    )
    if formula == Formula.STUN:
        harm = weights.tempo * is_standing(player) + presence_worth(match, player)
    is_caster = player.number == casting.caster
    ends_turn = formula == Formula.KNOCK_DOWN and (is_caster or not effect.no_turnover)
    if ends_turn and not is_carrier(match, player) and not casting.between_turns:
        harm += stake_of_turn(match, player.side)
    return harm + _fumble_worth(match, effect, player, casting)


@jitable
def _cure(match: Match, player: Player) -> float:
    if not has_bit(TAKEN_OFF, player.status):
        return 0.0
    fit = count_bits(players_on_pitch(match, player.side))
    later = turns_after_drive(match, player.side, Until.END_OF_MATCH)
    worth = presence_worth(match, player) * later
    worth *= BENCH_SHARE if fit >= MAX_ON_PITCH else 1.0
    return worth * (1.0 - LIKELY_TO_WAKE) if player.status == Status.KNOCKED_OUT else worth


@jitable
def _exit(match: Match, effect: Effect, player: Player, casting: Casting) -> float:
    """What it costs his team to have him off for the rest of the drive."""
    turns = turns_until(match, player.side, Until.END_OF_DRIVE) + int(has_yet_to_act(match, player))
    loss = presence_worth(match, player) * turns + _fumble_worth(match, effect, player, casting)
    return loss if effect.subject == Exit.RESERVES else loss + injury_worth(match, player, 0)


@jitable
def _worth_to_him(match: Match, effect: Effect, player: Player, casting: Casting) -> float:
    formula = effect.formula
    if effect.family == Family.LASTING:
        return 0.0 if player.status == Status.ABSENT else lasting_worth(match, effect, player)
    if formula == Formula.HEAL:
        return _cure(match, player)
    if formula == Formula.MISS_NEXT_DRIVE:
        later = turns_after_drive(match, player.side, Until.END_OF_MATCH)
        return -presence_worth(match, player) * min(later, float(USUAL_DRIVE))
    if formula == Formula.BRING_ON and player.status == Status.RESERVE:
        return presence_worth(match, player) * turns_until(match, player.side, Until.END_OF_DRIVE)
    return _worth_on_pitch(match, effect, player, casting) if is_playing(player) else 0.0


@jitable
def _worth_on_pitch(match: Match, effect: Effect, player: Player, casting: Casting) -> float:
    formula = effect.formula
    if has_bit(BLOWS, formula):
        odds = STRIKE_ODDS if formula == Formula.STRIKE else 1.0
        return -_blow(match, effect, player, casting) * odds
    if formula == Formula.REMOVE or formula == Formula.SEND_OFF:
        return -_exit(match, effect, player, casting)
    if formula == Formula.STAND_UP:
        return 0.0 if is_standing(player) else weights_of(match).tempo
    if formula == Formula.GIVE_BALL:
        return 0.0 if holds_ball(match, player.side) else ball_at_stake(match, player)
    if formula == Formula.UNSETTLE:  # Moved or distracted, he no longer holds his place.
        return -weights_of(match).tempo / 2
    if formula == Formula.TELEPORT:
        return magic_of(match).least_worth / 2  # The rest is in the play with the ball.
    return -_fumble_worth(match, effect, player, casting) if formula == Formula.DROP_BALL else 0.0


@jitable
def _worth_on_each(match: Match, effect: Effect, players: int, casting: Casting) -> float:
    worth = 0.0
    while players:
        player = match.players[lowest_bit(players)]
        players &= players - 1
        gain = _worth_to_him(match, effect, player, casting)
        worth += gain if player.side == casting.side else -gain
    return worth


@jitable
def _reliance(match: Match, side: int) -> float:
    """How much a team depends on its rolls for moving and for the ball."""
    is_attacking = match.notes.attacking == (side == match.moving)
    needs_ball = match.ball.state == BallState.LOOSE and is_attacking
    return 1.0 + holds_ball(match, side) + 2.0 * needs_ball


@jitable
def _weather_worth(match: Match, side: int, weather: int) -> float:
    """What a weather's standing effects are worth. They bear most on whoever has the ball."""
    worth = 0.0
    for index in range(NO_EFFECT + 1, match.rules.effect_count):
        effect = match.rules.effects[index]
        if effect.weather != weather or effect.when != When.ALWAYS:
            continue
        for each in (HOME, AWAY):
            stake = _reliance(match, each) * lasting_worth(
                match, effect, carrier_or_first(match, each)
            )
            worth += stake if each == side else -stake
    return worth


@jitable
def choose_weather(match: Match, side: int, weathers: int) -> int:
    best, best_worth = match.weather, WORTHLESS
    while weathers:
        worth = _weather_worth(match, side, lowest_bit(weathers))
        if worth > best_worth:
            best, best_worth = lowest_bit(weathers), worth
        weathers &= weathers - 1
    return best


@jitable
def _best_weather_worth(match: Match, side: int, weathers: int) -> float:
    return _weather_worth(match, side, choose_weather(match, side, weathers))


@jitable
def _weather_change(match: Match, effect: Effect, side: int) -> float:
    now, dice = _weather_worth(match, side, match.weather), match.rules.weather.dice
    if effect.subject != Forecast.ROLLED or not can_weather_change(match):
        return _best_weather_worth(match, side, weathers_on_offer(match, effect)) - now
    worth = 0.0
    for total in range(dice.count, dice.count * dice.sides + 1):
        odds = dice_chance(dice, total) - dice_chance(dice, total + 1)
        worth += odds * _best_weather_worth(match, side, weathers_near(match, total, effect.amount))
    return worth - now


@jitable
def _reroll(match: Match, side: int, change: int) -> float:
    """Each one that a team has makes the next much less likely to be needed."""
    rerolls, turns = match.teams[side].rerolls, turns_left(match, side) + 1
    nth = rerolls + max(change, 0)
    if nth == 0:
        return 0.0
    return change * weights_of(match).reroll * turns / (turns + 2 * nth * nth)


@jitable
def _worth_to_teams(match: Match, effect: Effect, players: int, casting: Casting) -> float:
    worth = 0.0
    for side in (HOME, AWAY):
        if players & whole_team(match, side) == 0:
            continue
        gain = magic_of(match).card * share_of_match_left(match, side)
        if effect.formula == Formula.TURNOVER:
            is_over = players & only(match.ball.carrier) != 0  # His fumble counts that already.
            gain = 0.0 if is_over and side != casting.side else -stake_of_turn(match, side)
        elif effect.formula == Formula.REROLLS:
            gain = _reroll(match, side, max(effect.amount, -match.teams[side].rerolls))
        elif effect.formula == Formula.TOUCHDOWNS:
            gain = float(effect.amount)
        elif effect.formula == Formula.STOCK:
            gain *= sign(effect.amount)
        worth += gain if side == casting.side else -gain
    return worth


@jitable
def _summons(match: Match, effect: Effect, side: int) -> float:
    turns = turns_until(match, side, Until.END_OF_DRIVE) + int(not match.notes.spell_notes.late)
    return mean_amount(effect) * magic_of(match).summoned * turns


@jitable
def _restart_worth(match: Match, side: int) -> float:
    """The team that receives has the ball again, from deep in its own half."""
    if match.ball.carrier == NOBODY:
        return 0.0
    carrier, receivers = carrier_of(match), match.receiving
    deep = as_seen(match.teams[receivers].facing, square_at(HALF_LENGTH // 2, CENTRE_ROW))
    afresh = scoring_chance(match, receivers, TYPICAL_MA, deep, turns_left(match, receivers))
    now = carrying_worth(match, carrier, carrier.square)
    return (afresh if receivers == side else -afresh) - (now if carrier.side == side else -now)


@jitable
def _clock_worth(match: Match, side: int, turns: int) -> float:
    """What so many fewer turns do to the carrier's chance of scoring."""
    if match.ball.carrier == NOBODY:
        return 0.0
    carrier = carrier_of(match)
    left = turns_left(match, carrier.side) + int(has_yet_to_act(match, carrier))
    change = scoring_chance(match, carrier.side, carrier.ma, carrier.square, left - turns)
    change -= scoring_chance(match, carrier.side, carrier.ma, carrier.square, left)
    return change if carrier.side == side else -change


@jitable
def effect_worth(match: Match, effect: Effect, players: int, casting: Casting) -> float:
    """What an effect with no branches is worth, when it is for these players."""
    formula = effect.formula
    if formula == Formula.SUMMON:
        return _summons(match, effect, casting.side)
    if formula == Formula.WEATHER:
        return _weather_change(match, effect, casting.side)
    if formula == Formula.CLOCK:
        return _clock_worth(match, casting.side, effect.amount)
    if formula == Formula.RESTART:
        return _restart_worth(match, casting.side)
    if has_bit(_FOR_TEAMS, formula):
        return _worth_to_teams(match, effect, players, casting)
    if formula == Formula.NONE:
        return 0.0
    return _worth_on_each(match, effect, players, casting)
