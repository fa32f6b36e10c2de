"""What each lasting effect makes of a player. The coach folds one in too, to see what it brings."""

from enum import auto

from pitchlab.sim.board.allowances import limit_of
from pitchlab.sim.board.edition import since_bb2020
from pitchlab.sim.board.game import RUSHES, SKILL_COUNT, Roll, Skill, Stat
from pitchlab.sim.board.pitch.tackle_zones import update_zone
from pitchlab.sim.board.queries import bonus_for, ignores, is_banned, stat_of
from pitchlab.sim.board.record.match import UNLIMITED, Match, Player
from pitchlab.sim.board.record.packed import Effect
from pitchlab.sim.board.vocabulary import Ban, Hurdle, Immunity, Limit, Until, Verb
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.jit.enums import Code

_ROLLS = len(Roll)
_LIMITS = len(Limit)


class Layer(Code):
    """The order in which effects are folded in."""

    NATURE = auto()  # Who he is.
    GAINS = auto()  # And losses.
    SHAPE = auto()
    CUTS = auto()


LAYERS = len(Layer)


@jitable
def layer_of(effect: Effect) -> int:
    verb = effect.verb
    if verb == Verb.SUMMON or verb == Verb.IGNORE:
        return Layer.NATURE
    if verb == Verb.HALVE or verb == Verb.SUPPRESS or effect.is_capped or effect.replaces:
        return Layer.CUTS
    return Layer.SHAPE if verb == Verb.BECOME else Layer.GAINS


@jitable
def _reset(player: Player) -> None:
    sheet = player.sheet
    player.ma, player.st, player.ag, player.av = sheet.ma, sheet.st, sheet.ag, sheet.av
    player.pa, player.moves, player.rushes, player.actions = sheet.pa, 0, RUSHES, 1
    player.bans = player.immunities = player.haunted = player.watched_rolls = player.knacks = 0
    player.redraws = player.succeeds = player.fails = player.charms = player.guided = 0
    player.might = player.charge = player.effort = player.missiles = 0
    player.field_armour = player.field_injury = 0
    player.hurdles[Hurdle.TEAM_REROLL] = player.hurdles[Hurdle.APOTHECARY] = 1
    for limit in range(_LIMITS):
        player.limits[limit] = UNLIMITED
    player.loaded_die = player.transformed = player.slides = player.recoils = False
    for skill in range(SKILL_COUNT):
        player.skills[skill] = sheet.skills[skill]
    for roll in range(_ROLLS):
        player.modifiers[roll] = 0


@jitable
def changed_stat(player: Player, effect: Effect, amount: int) -> int:
    """By a CHANGE or a HALVE."""
    before = stat_of(player, effect.subject)
    after = before // 2 if effect.verb == Verb.HALVE else before + amount
    after = amount if effect.replaces else after
    return min(max(after, min(before, effect.minimum)), max(before, effect.maximum))


@jitable
def _set_stat(player: Player, stat: int, value: int) -> None:
    if stat == Stat.MA:
        player.ma = value
    elif stat == Stat.ST:
        player.st = value
    elif stat == Stat.AG:
        player.ag = value
    else:
        player.av = value


@jitable
def _take_shape(player: Player, effect: Effect) -> None:
    for stat in range(Stat.AV + 1):
        _set_stat(player, stat, int(effect.stats[stat]))
    player.pa, player.transformed = effect.pa, True
    for skill in range(SKILL_COUNT):
        player.skills[skill] = effect.skills[skill]


@jitable
def _alter_skills(player: Player, effect: Effect) -> None:
    """A grant of NONE is for the skill that he would learn next."""
    for listed in range(SKILL_COUNT):
        skill = player.sheet.next_skill if listed == Skill.NONE else listed
        if effect.skills[listed] != 0 and skill != Skill.NONE:
            level = max(player.skills[skill], effect.skills[listed])
            player.skills[skill] = level if effect.verb == Verb.GRANT else 0


@jitable
def _alter_rolls(player: Player, effect: Effect) -> None:
    if effect.verb == Verb.REDRAW:
        player.redraws |= effect.subject
    room = stat_of(player, effect.cap) - player.ag
    for roll in range(_ROLLS):
        if has_bit(effect.subject, roll):
            player.modifiers[roll] += (
                min(effect.amount, room) if effect.is_capped else effect.amount
            )
        elif has_bit(effect.exempt, roll):
            player.modifiers[roll] -= effect.amount
    if effect.of_field:
        player.field_armour += effect.amount * has_bit(effect.subject, Roll.ARMOUR)
        player.field_injury += effect.amount * has_bit(effect.subject, Roll.INJURY)
    if effect.once:
        player.knacks |= effect.subject
    if effect.watched and (effect.verb == Verb.REDRAW or effect.amount != 0 or effect.is_capped):
        player.watched_rolls |= effect.subject


@jitable
def _fix_rolls(player: Player, effect: Effect) -> None:
    """A roll that is fixed for good needs no charm."""
    for_good = (player.succeeds | player.fails) & ~player.charms
    if effect.verb == Verb.SUCCEED:
        player.succeeds |= effect.subject
    else:
        player.fails |= effect.subject
    if not effect.once:
        player.charms &= ~effect.subject
        return
    player.charms |= effect.subject & ~for_good
    if effect.verb == Verb.SUCCEED and effect.until == Until.END_OF_TURN:
        player.guided |= effect.subject


@jitable
def _add_knock(player: Player, verb: int, amount: int) -> None:
    """The extras that bear on hitting and being hit."""
    if verb == Verb.EXTRA_STRENGTH:
        player.might += amount
    elif verb == Verb.BLITZ_STRENGTH:
        player.charge += amount
    elif verb == Verb.EXTRA_EFFORT:
        player.effort += amount
    elif verb == Verb.MISSILE:
        player.missiles |= amount
    player.slides = player.slides or verb == Verb.EXTRA_PUSHES
    player.recoils = player.recoils or verb == Verb.RECOIL


@jitable
def _add_extra(player: Player, verb: int, amount: int) -> None:
    if verb == Verb.EXTRA_ACTION:
        player.actions += 1
    elif verb == Verb.EXTRA_RUSH:
        player.rushes += amount
    elif verb == Verb.EXTRA_SQUARES:
        player.moves += amount
    elif verb == Verb.EXTRA_ZONE:
        player.haunted += 1
    elif verb == Verb.LOADED_DIE:
        player.loaded_die = True
    else:
        _add_knock(player, verb, amount)


@jitable
def fold_into(player: Player, effect: Effect, amount: int) -> None:
    """`amount` is the effect's own, dice included. For an immunity it is the weather then."""
    verb = effect.verb
    if verb == Verb.MODIFY or verb == Verb.REDRAW:
        _alter_rolls(player, effect)
    elif verb == Verb.SUCCEED or verb == Verb.FAIL:
        _fix_rolls(player, effect)
    elif verb == Verb.CHANGE or verb == Verb.HALVE:
        _set_stat(player, effect.subject, changed_stat(player, effect, amount))
    elif verb == Verb.GRANT or verb == Verb.SUPPRESS:
        _alter_skills(player, effect)
    elif verb == Verb.BECOME or verb == Verb.SUMMON:
        _take_shape(player, effect)
    elif verb == Verb.FORBID:
        player.bans |= effect.subject
    elif verb == Verb.IGNORE:
        player.immunities |= effect.subject
        is_shelter = has_bit(effect.subject, Immunity.WEATHER)
        player.sheltered_from = amount if is_shelter else player.sheltered_from
    elif verb == Verb.REQUIRE:
        player.hurdles[effect.subject] = max(player.hurdles[effect.subject], amount)
    elif verb == Verb.LIMIT:
        player.limits[effect.subject] = min(limit_of(player, effect.subject, amount), amount)
    else:
        _add_extra(player, verb, amount)


@jitable
def start_fold(match: Match, player: Player) -> None:
    """His sheet, with every effect that holds him. `finish_fold` must follow."""
    _reset(player)
    for place in range(match.fold_count):
        index = int(match.folds[place])
        effect, hold = match.rules.effects[index], match.holds[index]
        sheltered = ignores(player, Immunity.WEATHER) and effect.weather == player.sheltered_from
        is_unseen = match.blindfolded and effect.of_field
        if has_bit(hold.players & ~hold.spent, player.number) and not (sheltered or is_unseen):
            fold_into(player, effect, effect.amount + hold.amounts[player.number])


@jitable
def finish_fold(match: Match, player: Player) -> None:
    is_stuck = is_banned(player, Ban.MOVEMENT)
    moves = max(0, player.moves + player.ma)
    player.moves = 0 if is_stuck else min(moves, limit_of(player, Limit.SQUARES, moves))
    player.rushes = max(0, player.rushes + bonus_for(player, Skill.SPRINT))
    if is_stuck or is_banned(player, Ban.RUSH):
        player.rushes = 0
    player.roots_bind = not since_bb2020(match, Skill.TAKE_ROOT)
    update_zone(match, player)
