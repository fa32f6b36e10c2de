"""D6 tests, and the re-rolls that may follow them."""

from pitchlab.sim.board.allowances import can_reroll, can_use, has_reroll
from pitchlab.sim.board.edition import since_bb2020
from pitchlab.sim.board.game import ANNOUNCED_ROLLS, D6, Roll, Skill
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.queries import bonus_for, has_ready
from pitchlab.sim.board.record.journal import Happening
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.packed import NO_EFFECT
from pitchlab.sim.board.rolls.dice import EVERY_TOTAL, cut_at, roll_dice
from pitchlab.sim.board.rolls.targets import modifier, on_d6
from pitchlab.sim.board.vocabulary import Hurdle, When
from pitchlab.sim.coach.odds import has_second_try, reroll_odds
from pitchlab.sim.coach.rerolls import wants_reroll
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.effects.fixed_rolls import fails_unrolled, succeeds_unrolled, use_bonus
from pitchlab.sim.referee.effects.moments import announce, announce_test
from pitchlab.sim.referee.effects.second_looks import reroll_by_rule, review
from pitchlab.sim.referee.match.leaders import is_reroll_free, use_up_reroll
from pitchlab.sim.referee.tracking.journal import (
    record_plainly,
    record_test,
)
from pitchlab.sim.referee.tracking.luck import note_test

REROLL_HABIT = 0.8  # How often a coach who has a re-roll spends it on a failure.
PRO_NEEDS = 4
BB2020_PRO_NEEDS = 3


@jitable
def second_chance(match: Match, player: Player, roll: int, skill: int) -> float:
    """How likely a failure would be to get a re-roll, roughly."""
    if has_second_try(match, player, roll, skill):
        return 1.0
    return REROLL_HABIT * reroll_odds(player) if has_reroll(match, player.side) else 0.0


@jitable
def is_face_watched(match: Match, player: Player) -> bool:
    """Whether a rule may ask what his die shows, and not only whether it succeeds."""
    return has_bit(match.rules.totals_read, When.ROLL_MADE) or player.reviewed != 0


@jitable
def _roll_d6(match: Match, player: Player, roll: int, target: int, retried: float) -> int:
    """The natural roll. `retried` is its `second_chance`, if the caller may give one."""
    cuts = EVERY_TOTAL if is_face_watched(match, player) else cut_at(target)
    natural = roll_dice(match, roll, player.number, 1, D6, cuts)
    tell(match, News.TEST, player.number, roll, target if natural >= target else -target)
    record_test(match, roll, player, target, natural)
    note_test(match, player, roll, target, natural >= target, retried)
    if roll != Roll.SKILL and roll != Roll.HOUSE_RULE:
        match.natural = natural
    return natural


@jitable
def passes(match: Match, player: Player, roll: int, target: int) -> bool:
    """One D6 against a target, which nothing re-rolls."""
    return _roll_d6(match, player, roll, target, 0.0) >= target


@jitable
def _stream_of(roll: int) -> int:
    return Roll.SKILL if roll == Roll.TEMPER or roll == Roll.REGENERATION else roll


@jitable
def passes_unaided(match: Match, player: Player, roll: int, needs: int) -> bool:
    """A D6 that a rule can alter, and that no skill or team re-roll can. `needs` is unmodified."""
    needs -= modifier(match, player, roll)
    target = on_d6(needs)
    natural = _roll_d6(match, player, _stream_of(roll), target, 0.0)
    if reroll_by_rule(match, player, roll, natural, natural >= target) != NO_EFFECT:
        natural = _roll_d6(match, player, _stream_of(roll), target, 0.0)
    return review(match, player, roll, natural, needs, natural >= target)


@jitable
def skill_works(match: Match, player: Player, skill: int, target: int) -> bool:
    """A skill's own D6, with no re-roll."""
    tell(match, News.SKILL, player.number, skill)
    return passes(match, player, Roll.SKILL, target)


@jitable
def clears(match: Match, player: Player, hurdle: int) -> bool:
    """Roll the D6 that a house rule may require first. True if none is needed, or it passes."""
    needs = int(player.hurdles[hurdle])
    return needs <= 1 or passes(match, player, Roll.HOUSE_RULE, needs)


@jitable
def _survives_test(match: Match, player: Player) -> bool:
    """Try each re-roll that is tested when it is wanted. True once one of them is good."""
    team = match.teams[player.side]
    while min(team.tested_rerolls, team.rerolls) > 0:
        team.tested_rerolls -= 1
        if passes(match, player, Roll.HOUSE_RULE, team.reroll_needs):
            return True
        team.rerolls -= 1
        team.drive_rerolls = min(team.drive_rerolls, team.rerolls)
    return False


@jitable
def spend_reroll(match: Match, player: Player) -> bool:
    """False if a rule refuses it, which does not use it up, or if he is a Loner and wastes it."""
    team = match.teams[player.side]
    if not clears(match, player, Hurdle.TEAM_REROLL):
        return False
    is_tested = team.tested_rerolls > 0
    has_survived = is_tested and _survives_test(match, player)
    if is_tested and team.rerolls == 0:
        return False
    team.rerolls_used += 1
    tell(match, News.REROLL, player.number)
    record_plainly(match, Happening.REROLL_SPENT, player.number)
    if not is_reroll_free(match, player.side):
        use_up_reroll(team, has_survived)
    announce(match, When.REROLL_SPENT, player.number)
    needs = bonus_for(player, Skill.LONER)
    is_allowed = needs == 0 or skill_works(match, player, Skill.LONER, needs)
    return is_allowed and not fails_unrolled(match, player, Roll.REROLL)


@jitable
def tries_as_pro(match: Match, player: Player) -> bool:
    """Whether Pro earns him a re-roll. Since BB2020 it is easier, but only in his action."""
    is_bb2020 = since_bb2020(match, Skill.PRO)
    is_acting = match.in_turn and match.plan.player == player.number
    if not can_use(match, player, Skill.PRO) or (is_bb2020 and not is_acting):
        return False
    player.used_at[Skill.PRO] = match.clock
    return skill_works(match, player, Skill.PRO, BB2020_PRO_NEEDS if is_bb2020 else PRO_NEEDS)


@jitable
def takes_reroll(match: Match, player: Player, roll: int, target: int, skill: int) -> bool:
    """Spend the skill's re-roll, or the team's if the coach wants to, or try Pro. Only one."""
    if can_reroll(match, player, skill):
        if skill == Skill.DODGE or skill == Skill.SURE_FEET:
            player.used_at[skill] = match.clock
        tell(match, News.SKILL, player.number, skill)
        return not fails_unrolled(match, player, Roll.REROLL)
    if has_reroll(match, player.side) and wants_reroll(match, player, roll, target):
        return spend_reroll(match, player)
    is_earned = roll != Roll.STAND_UP and tries_as_pro(match, player)
    return is_earned and not fails_unrolled(match, player, Roll.REROLL)


@jitable
def tries_again(
    match: Match, player: Player, roll: int, natural: int, target: int, skill: int
) -> bool:
    """Whether a D6 is re-rolled: by the skill, or else by a rule, the team or Pro."""
    passed = natural >= target
    is_rules_turn = has_bit(player.reviewed, roll) and (
        passed or not can_reroll(match, player, skill)
    )
    if is_rules_turn and reroll_by_rule(match, player, roll, natural, passed) != NO_EFFECT:
        return passed or not fails_unrolled(match, player, Roll.REROLL)
    return not passed and takes_reroll(match, player, _stream_of(roll), target, skill)


@jitable
def _attempt(match: Match, player: Player, roll: int, target: int, needs: int, skill: int) -> bool:
    if fails_unrolled(match, player, roll):
        return False
    if succeeds_unrolled(match, player, roll):
        return True
    stream = _stream_of(roll)
    natural = _roll_d6(match, player, stream, target, second_chance(match, player, roll, skill))
    if tries_again(match, player, roll, natural, target, skill):
        natural = _roll_d6(match, player, stream, target, 0.0)
    passed = review(match, player, roll, natural, needs, natural >= target)
    use_bonus(match, player, roll)
    if has_bit(ANNOUNCED_ROLLS, roll):
        announce_test(match, player, roll, passed, needs)
    return passed


@jitable
def attempt(match: Match, player: Player, roll: int, target: int, skill: int) -> bool:
    """A D6 that the skill, or a team re-roll, may give a second chance."""
    return _attempt(match, player, roll, target, target, skill)


@jitable
def attempt_test(match: Match, player: Player, roll: int, needs: int, skill: int) -> bool:
    """The same, for a roll whose modifiers can call for more than a 6, or less than a 2."""
    return _attempt(match, player, roll, on_d6(needs), needs, skill)


@jitable
def attempt_skill(match: Match, player: Player, skill: int, target: int) -> bool:
    """A D6 that a skill calls for, which a team re-roll may give a second chance."""
    tell(match, News.SKILL, player.number, skill)
    return attempt(match, player, Roll.SKILL, target, Skill.NONE)


@jitable
def keeps_footing(match: Match, player: Player) -> bool:
    """Whether Steady Footing saves a player who would fall or be knocked down."""
    is_steady = has_ready(player, Skill.STEADY_FOOTING)
    return is_steady and attempt_skill(match, player, Skill.STEADY_FOOTING, D6)
