"""D6 tests, and the re-rolls that may follow them."""

from pitchlab.sim.board.allowances import can_reroll, can_use, has_reroll
from pitchlab.sim.board.edition import since_bb2020
from pitchlab.sim.board.game import ANNOUNCED_ROLLS, D6, Roll, Skill
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.queries import bonus_for, has_ready
from pitchlab.sim.board.record.journal import Happening
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.dice import EVERY_TOTAL, cut_at, roll_dice
from pitchlab.sim.board.vocabulary import Hurdle, When
from pitchlab.sim.coach.odds import reroll_odds
from pitchlab.sim.coach.rerolls import wants_reroll
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.effects.fixed_rolls import fails_unrolled, succeeds_unrolled, use_bonus
from pitchlab.sim.referee.effects.moments import announce, announce_test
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
def second_chance(match: Match, player: Player, skill: int) -> float:
    """How likely a failure would be to get a re-roll, roughly."""
    if can_reroll(match, player, skill):
        return 1.0
    return REROLL_HABIT * reroll_odds(player) if has_reroll(match, player.side) else 0.0


@jitable
def passes(match: Match, player: Player, roll: int, target: int, retried: float = 0.0) -> bool:
    """One D6 against a target. `retried` is its `second_chance`, if the caller may give one."""
    cuts = EVERY_TOTAL if has_bit(match.awaited, When.ROLL_MADE) else cut_at(target)
    natural = roll_dice(match, roll, player.number, 1, D6, cuts)
    passed = natural >= target
    tell(match, News.TEST, player.number, roll, target if passed else -target)
    record_test(match, roll, player, target, natural)
    note_test(match, player, roll, target, passed, retried)
    if roll != Roll.SKILL and roll != Roll.HOUSE_RULE:
        match.natural = natural
    return passed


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
def spend_reroll(match: Match, player: Player) -> bool:
    """False if a rule refuses it, which does not use it up, or if he is a Loner and wastes it."""
    team = match.teams[player.side]
    if not clears(match, player, Hurdle.TEAM_REROLL):
        return False
    team.rerolls_used += 1
    tell(match, News.REROLL, player.number)
    record_plainly(match, Happening.REROLL_SPENT, player.number)
    if not is_reroll_free(match, player.side):
        use_up_reroll(team)
    announce(match, When.REROLL_SPENT, player.number)
    needs = bonus_for(player, Skill.LONER)
    return needs == 0 or skill_works(match, player, Skill.LONER, needs)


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
        return True
    if has_reroll(match, player.side) and wants_reroll(match, player, roll, target):
        return spend_reroll(match, player)
    return roll != Roll.STAND_UP and tries_as_pro(match, player)


@jitable
def attempt(match: Match, player: Player, roll: int, target: int, skill: int) -> bool:
    """A test that the skill, or a team re-roll, may give a second chance."""
    if fails_unrolled(match, player, roll):
        return False
    if succeeds_unrolled(match, player, roll):
        return True
    passed = passes(match, player, roll, target, second_chance(match, player, skill))
    if not passed and takes_reroll(match, player, roll, target, skill):
        passed = passes(match, player, roll, target)
    use_bonus(match, player, roll)
    if has_bit(ANNOUNCED_ROLLS, roll):
        announce_test(match, player, roll, passed)
    return passed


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
