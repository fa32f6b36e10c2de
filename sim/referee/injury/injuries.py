"""The injury roll, and what comes of it."""

from pitchlab.sim.board.edition import only_in_bb2020, plays, since_bb2020
from pitchlab.sim.board.effects.lasting import table_for
from pitchlab.sim.board.game import (
    NOBODY,
    OUT_OF_MATCH,
    BallState,
    Casualty,
    Cause,
    Injury,
    Roll,
    Skill,
    Status,
    Switch,
    Wound,
)
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.pitch.geometry import NOWHERE
from pitchlab.sim.board.pitch.placing import place, put_ball, remove
from pitchlab.sim.board.queries import has, has_ready, is_carrier, is_playing, is_standing
from pitchlab.sim.board.record.journal import NO_RESULT, Cell
from pitchlab.sim.board.record.match import Frame, Match, Player
from pitchlab.sim.board.record.packed import MAX_TOTAL, NO_EFFECT, Table
from pitchlab.sim.board.rolls.dice import (
    EVERY_TOTAL,
    count_altered,
    cut_at,
    roll_table_dice,
    table_natural,
)
from pitchlab.sim.board.rolls.targets import (
    INJURY_ROLLS,
    NO_ROLL,
    injury_bonus,
    result_of,
)
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.coach.magic.one_use_effects import wants_cure
from pitchlab.sim.coach.movement.free_moves import choose_ball_square
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.effects.fixed_rolls import settle
from pitchlab.sim.referee.effects.lasting import follow_players
from pitchlab.sim.referee.effects.moments import announce, announce_result
from pitchlab.sim.referee.effects.second_looks import boost_at, is_used, reroll_by_rule
from pitchlab.sim.referee.injury.casualties import (
    calls_apothecary,
    credit_casualty,
    suffer_casualty,
)
from pitchlab.sim.referee.match.steps import Step, push
from pitchlab.sim.referee.tracking.journal import (
    amend,
    note_cause,
    record_roll,
)
from pitchlab.sim.referee.tracking.luck import note_injury
from pitchlab.sim.referee.tracking.tallies import cause_turnover


@jitable
def release_ball(match: Match, player: Player, has_fallen_over: bool = False) -> None:
    """Have a carrier drop the ball, unless a house rule keeps it in his hands."""
    if is_carrier(match, player):
        push(match, Step.DROP_BALL, player.number, value=int(has_fallen_over))
        announce(match, When.BALL_RELEASED, player.number)


@jitable
def drop_ball(match: Match, player: Player, has_fallen_over: bool = False) -> None:
    """Drop the ball. With Safe Pair of Hands, a falling carrier puts it down beside him."""
    if not is_carrier(match, player):
        return
    is_safe = has_ready(player, Skill.SAFE_PAIR_OF_HANDS) and player.status == Status.PRONE
    is_safe = is_safe and not (has_fallen_over and only_in_bb2020(match, Skill.SAFE_PAIR_OF_HANDS))
    square = choose_ball_square(match, player) if is_safe else NOWHERE
    if square == NOWHERE:
        put_ball(match, player.square, BallState.DROPPED)
        return
    tell(match, News.SKILL, player.number, Skill.SAFE_PAIR_OF_HANDS)
    put_ball(match, square, BallState.LOOSE)
    tell(match, News.BALL_MOVES, NOBODY, square)


@jitable
def injure(match: Match, frame: Frame) -> None:
    """An injury roll of kind `value` for `player`, whom `other` may have blocked."""
    victim, bonus = match.players[frame.player], match.rules.effects[frame.effect].injury
    if is_playing(victim):
        note_cause(match, victim, frame.cause, frame.effect)
        roll_injury(match, victim, frame.value, bonus, frame.other)


@jitable
def roll_crowd_injury(match: Match, victim: Player) -> None:
    roll_injury(match, victim, Roll.OTHER_INJURY, 0, NOBODY)


@jitable
def beaten_by_crowd(match: Match, victim: Player) -> None:
    if plays(match, Switch.CROWD_ENDS_TURN):
        cause_turnover(match, victim.side)
    if match.rules.follows_players:
        follow_players(match)  # He may have slid or flown here within this step.
    remove(match, victim, Status.RESERVE)
    note_cause(match, victim, Cause.CROWD, NO_EFFECT)
    if has_bit(match.awaited, When.INTO_CROWD):
        push(match, Step.CROWD_INJURY, victim.number)
        announce(match, When.INTO_CROWD, victim.number)
    else:
        roll_crowd_injury(match, victim)


@jitable
def _injury_table(match: Match, victim: Player) -> Table:
    """Every one in a match has the same dice."""
    return table_for(match, match.rules.injury, Roll.INJURY, victim.number)


@jitable
def _injury_cuts(match: Match, victim: Player, bonus: int) -> int:
    """The table's cuts, and those beside them if a skill moves a total, as natural totals."""
    is_read = has_bit(match.rules.totals_read, When.INJURY_ROLLED)
    if is_read or has_bit(victim.reviewed, Roll.INJURY):
        return EVERY_TOTAL
    cuts = _injury_table(match, victim).cuts
    if has(victim, Skill.STUNTY) or has(victim, Skill.THICK_SKULL):
        cuts |= cuts << 1 | cuts >> 1
    shift = min(abs(bonus), MAX_TOTAL)
    return cuts >> shift if bonus >= 0 else (cuts & (cut_at(MAX_TOTAL - shift) - 1)) << shift


@jitable
def bonus_by_cause(match: Match, victim: Player, roll: int) -> int:
    """What house rules add for the way he went down. `roll` holds that, unless it is NO_ROLL."""
    if roll == NO_ROLL:
        return 0
    count_altered(match, victim, roll)
    return victim.modifiers[roll]


@jitable
def _roll_natural(match: Match, victim: Player, roll: int, bonus: int) -> int:
    dice, cuts = match.rules.injury.dice, _injury_cuts(match, victim, bonus)
    return roll_table_dice(match, roll, victim.number, dice, cuts)


@jitable
def throw_injury(match: Match, victim: Player, roll: int, bonus: int) -> tuple[int, int]:
    """The natural total of an injury roll, and all that is added to it."""
    bonus += bonus_by_cause(match, victim, int(INJURY_ROLLS[victim.cause]))
    bonus = injury_bonus(match, victim, roll, bonus)
    return _roll_natural(match, victim, roll, bonus), bonus


@jitable
def roll_injury(match: Match, victim: Player, roll: int, bonus: int, hitter: int) -> None:
    """Roll on the injury table. `hitter` is the player whose block it was, or NOBODY."""
    natural, bonus = throw_injury(match, victim, roll, bonus)
    read_injury(match, victim, roll, natural, bonus, hitter, False)


@jitable
def suffer_bite(match: Match, thrall: Player) -> None:
    note_cause(match, thrall, Cause.OTHER, NO_EFFECT)
    bonus = injury_bonus(match, thrall, Roll.OTHER_INJURY, 0)
    natural = _roll_natural(match, thrall, Roll.OTHER_INJURY, bonus)
    note_injury(match, thrall, bonus, natural)
    wound = wound_for(match, thrall, natural + bonus)
    wound = Wound.BADLY_HURT if wound >= Wound.CASUALTY else wound
    _report(match, thrall, Roll.OTHER_INJURY, wound, natural, bonus, NOBODY)


@jitable
def wound_for(match: Match, victim: Player, total: int) -> int:
    """Thick Skull turns the mildest knock-out into a stun. Stunty makes a row's top total worse."""
    table, is_stunty = _injury_table(match, victim), has(victim, Skill.STUNTY)
    wound, above = result_of(table, total), result_of(table, total + 1)
    mildest = total + int(is_stunty and since_bb2020(match, Skill.THICK_SKULL))
    is_mildest = result_of(table, mildest - 1) < result_of(table, mildest) == Wound.KNOCKED_OUT
    if is_mildest and has(victim, Skill.THICK_SKULL):
        tell(match, News.SKILL, victim.number, Skill.THICK_SKULL)
        return Wound.STUNNED
    if is_stunty and wound < min(above, Wound.CASUALTY):
        return Wound.BADLY_HURT if above >= Wound.CASUALTY else above
    return wound


@jitable
def _report(
    match: Match, victim: Player, roll: int, wound: int, natural: int, bonus: int, hitter: int
) -> None:
    """Apply a wound, after any effects that wait for the injury roll and may change it."""
    row = min(max(natural + bonus, 0), MAX_TOTAL)
    match.fired += int(has_bit(_injury_table(match, victim).changed, row))
    if has_bit(match.awaited, When.INJURY_ROLLED):
        push(match, Step.WOUND, victim.number, hitter, value=natural + bonus)
        announce_result(
            match, When.INJURY_ROLLED, victim.number, Roll.INJURY, wound, natural, natural + bonus
        )
    else:
        _suffer_wound(match, victim, roll, wound, natural, natural + bonus, hitter)


@jitable
def _boost_injury(match: Match, victim: Player, natural: int, bonus: int) -> int:
    """What a rule adds once the dice are seen, if that makes another wound of it."""
    wound = result_of(_injury_table(match, victim), natural + bonus + has(victim, Skill.STUNTY))
    for fold in range(match.fold_count if has_bit(victim.reviewed, Roll.INJURY) else 0):
        index = boost_at(match, fold, victim, Roll.INJURY, natural)
        total = natural + bonus + has(victim, Skill.STUNTY) + match.rules.effects[index].amount
        matters = index != NO_EFFECT and result_of(_injury_table(match, victim), total) != wound
        if matters and is_used(match, index, victim, Roll.INJURY, 1):
            return match.rules.effects[index].amount
    return 0


@jitable
def read_injury(
    match: Match, victim: Player, roll: int, natural: int, bonus: int, hitter: int, is_final: bool
) -> None:
    """Look a roll up in the injury table. For a re-roll, it succeeds if it takes him off."""
    note_injury(match, victim, bonus, natural)
    if has_bit(victim.reviewed, Roll.INJURY) and not is_final:
        removes = wound_for(match, victim, natural + bonus) >= Wound.KNOCKED_OUT
        if reroll_by_rule(match, victim, Roll.INJURY, natural, removes) != NO_EFFECT:
            natural = _roll_natural(match, victim, roll, bonus)
            note_injury(match, victim, bonus, natural)
    bonus += _boost_injury(match, victim, natural, bonus)
    _report(match, victim, roll, wound_for(match, victim, natural + bonus), natural, bonus, hitter)


@jitable
def _cannot_be_stunned(match: Match, victim: Player) -> bool:
    """A Ball & Chain is knocked out instead. Since BB2020, only on the pitch."""
    applies = is_playing(victim) or not since_bb2020(match, Skill.BALL_AND_CHAIN)
    return applies and has(victim, Skill.BALL_AND_CHAIN)


@jitable
def _cancels_injury(match: Match, victim: Player, injury: int) -> bool:
    """A rule may cancel an injury once it is known. He is left face up."""
    if not has_bit(victim.succeeds, Roll.INJURY):
        return False
    if has_bit(victim.scarce, Roll.INJURY) and not wants_cure(match, injury):
        return False
    settle(match, victim, Roll.INJURY, True)
    _lay_down(match, victim, Status.PRONE)
    return True


@jitable
def _lay_down(match: Match, victim: Player, status: int) -> None:
    """Leave him prone or stunned, if he is on the pitch. One who was standing drops the ball."""
    if is_playing(victim):
        was_standing = is_standing(victim)
        place(match, victim, victim.square, status)
        if was_standing:
            release_ball(match, victim)


@jitable
def _injury_of(match: Match, victim: Player, wound: int) -> int:
    if wound >= Wound.CASUALTY:
        return Injury.CASUALTY
    is_out = wound == Wound.KNOCKED_OUT or _cannot_be_stunned(match, victim)
    return Injury.KNOCKED_OUT if is_out else Injury.STUNNED


@jitable
def _suffer_wound(
    match: Match, victim: Player, roll: int, wound: int, natural: int, total: int, hitter: int
) -> None:
    """Apply a result of the injury table, unless effects have put him out of the match."""
    if has_bit(OUT_OF_MATCH, victim.status) and not victim.sheet.summoned:
        return
    injury = _injury_of(match, victim, wound)
    is_unhurt = wound == Wound.UNHURT and injury == Injury.STUNNED
    tell(match, News.UNHURT if is_unhurt else News.INJURY, victim.number, injury, total)
    read_out = table_natural(match.rules.injury.dice, natural) if natural else 0
    record_roll(match, roll, victim, 0, read_out, NO_RESULT if is_unhurt else injury)
    amend(match, Cell.OTHER, hitter)
    if is_carrier(match, victim):
        cause_turnover(match, victim.side)
    if is_unhurt:
        _lay_down(match, victim, Status.PRONE)
    elif _cancels_injury(match, victim, injury):
        return
    elif injury == Injury.CASUALTY:
        suffer_casualty(match, victim, wound, hitter)
        credit_casualty(match, hitter, victim)
    elif injury == Injury.STUNNED:
        stun(match, victim)
    elif injury == Injury.KNOCKED_OUT:
        _knock_out(match, victim)


@jitable
def apply_wound(match: Match, frame: Frame) -> None:
    """`player` suffers the `result`. `value` is the total of its roll, or 0 if there was none."""
    victim, natural = match.players[frame.player], frame.natural if frame.value else 0
    _suffer_wound(match, victim, Roll.INJURY, frame.result, natural, frame.value, frame.other)


@jitable
def _knock_out(match: Match, victim: Player) -> None:
    if _cannot_be_stunned(match, victim) or not calls_apothecary(
        match, victim, Casualty.BADLY_HURT
    ):
        remove(match, victim, Status.KNOCKED_OUT)
    elif is_playing(victim):
        stun(match, victim)
    else:
        remove(match, victim, Status.RESERVE)


@jitable
def stun(match: Match, victim: Player) -> None:
    """Stun a player. One who is stunned in the crowd just stays in the reserves."""
    if not is_playing(victim):
        return
    if has(victim, Skill.BALL_AND_CHAIN):
        remove(match, victim, Status.KNOCKED_OUT)
        return
    victim.turns_face_up = match.casting.between_turns  # His team's turn has then yet to begin.
    _lay_down(match, victim, Status.STUNNED)
