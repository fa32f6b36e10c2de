"""What comes between a declared action and its doing, and what a vampire does at its end."""

from sim.board.geometry import distance
from sim.board.markers import thralls_beside
from sim.board.match import Match, Player
from sim.board.placing import remove, set_distracted
from sim.board.queries import has, has_zone, is_standing
from sim.board.targets import EASIEST, gaze_target, temper_target
from sim.board.witness import News, tell
from sim.board.words import Skill, Status
from sim.coach.specials import choose_thrall, plan_feeding
from sim.machine.jit import jitable
from sim.referee.injuries import suffer_bite
from sim.referee.rolls import attempt_skill, cause_turnover


@jitable
def _temper_of(player: Player) -> int:
    if has(player, Skill.REALLY_STUPID):
        return Skill.REALLY_STUPID
    return Skill.WILD_ANIMAL if has(player, Skill.WILD_ANIMAL) else Skill.BONE_HEAD


@jitable
def _distract(match: Match, player: Player) -> None:
    set_distracted(match, player, True)
    tell(match, News.DISTRACTED, player.number)


@jitable
def obeys(match: Match, player: Player) -> bool:
    """Roll for his traits. False if the action is lost."""
    if player.distracted:
        set_distracted(match, player, False)
    target = temper_target(match, player, player.action)
    if target >= EASIEST and not attempt_skill(match, player, _temper_of(player), target):
        if _temper_of(player) != Skill.WILD_ANIMAL:
            _distract(match, player)
        return False
    if has(player, Skill.TAKE_ROOT) and not player.rooted:
        player.rooted = not attempt_skill(match, player, Skill.TAKE_ROOT, EASIEST)
    if has(player, Skill.BLOOD_LUST):
        player.thirsty = not attempt_skill(match, player, Skill.BLOOD_LUST, EASIEST)
    if player.thirsty:
        plan_feeding(match, player)
    return True


@jitable
def feed(match: Match, vampire: Player) -> None:
    """He bites a team-mate, or else leaves for the crowd, which is a turnover."""
    vampire.thirsty = False
    thralls = thralls_beside(match, vampire, vampire.square)
    if thralls != 0 and is_standing(vampire):
        suffer_bite(match, match.players[choose_thrall(match, thralls)])
        return
    tell(match, News.LEAVES, vampire.number)
    remove(match, vampire, Status.RESERVE)
    cause_turnover(match, vampire.side)


@jitable
def gaze(match: Match, player: Player, victim: Player) -> None:
    in_reach = has_zone(victim) and distance(player.square, victim.square) == 1
    if not in_reach or not has(player, Skill.HYPNOTIC_GAZE):
        return
    if attempt_skill(match, player, Skill.HYPNOTIC_GAZE, gaze_target(match, player, player.square)):
        _distract(match, victim)
