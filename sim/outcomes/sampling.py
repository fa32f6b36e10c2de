"""Sets the kernels up for a scene, from the same targets that the referee rolls against."""

from collections import Counter
from collections.abc import Callable

import icepool
import numpy as np

from pitchlab.sim.board.game import D6, HOME, Roll, Wound
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.packed import ANY_DISTANCE, MAX_TOTAL, NO_EFFECT, Effect
from pitchlab.sim.board.rolls.targets import (
    armour_target,
    casting_target,
    effect_target,
    modifier,
    result_of,
)
from pitchlab.sim.board.vocabulary import Aiming, When, Who
from pitchlab.sim.jit.bits import mask_of
from pitchlab.sim.outcomes.kernels import (
    FAILED,
    NEVER,
    Harm,
    Outcomes,
    Strike,
    roll_strikes,
    roll_table,
)
from pitchlab.sim.outcomes.scenes.harms import HARMS
from pitchlab.sim.outcomes.scenes.staging import Scene
from pitchlab.sim.referee.effects import branching, on_match, on_player

CHUNK = 1 << 22
_AFTER_A_FALL = mask_of([When.KNOCKED_DOWN, When.GONE_DOWN, When.ROLL_MADE, When.INJURY_ROLLED])


class NoKernelError(Exception):
    """The scene is more than a kernel can roll: a blow at the target, and one at the caster."""


def _tally(roll: Callable[[range], Outcomes], samples: int, kinds: int) -> list[int]:
    counts = np.zeros(kinds, dtype=np.int64)
    for first in range(0, samples, CHUNK):
        counts += np.bincount(roll(range(first, min(first + CHUNK, samples))), minlength=kinds)
    return [int(count) for count in counts]


def _harm(match: Match, victim: Player, effect: Effect, hit: int) -> Harm:
    table, falls = match.rules.injury, effect.handler != on_player.injure.number
    is_usual = (table.dice.count, table.dice.sides) == (2, D6) and table.results[0] != Wound.UNHURT
    if not is_usual or table.results != sorted(table.results) or match.awaited & _AFTER_A_FALL:
        raise NoKernelError
    bonus = effect.injury + modifier(match, victim, Roll.INJURY if falls else Roll.OTHER_INJURY)
    armour = armour_target(match, victim, Roll.ARMOUR, effect.armour)

    def needs(injury: Wound) -> int:
        return next((t for t in range(MAX_TOTAL) if result_of(table, t + bonus) >= injury), NEVER)

    rolls_armour = falls and not effect.breaks_armour
    return Harm(hit, armour if rolls_armour else 0, needs(Wound.KNOCKED_OUT), needs(Wound.CASUALTY))


def _chain(match: Match, index: int) -> list[Effect]:
    effects = []
    while index != NO_EFFECT:
        effects.append(match.rules.effects[index])
        index = effects[-1].next
    return effects


def _is_conditional(effect: Effect) -> bool:
    """Whether an effect depends on anything but the dice and the stats."""
    selectors = (effect.only_if, effect.whom)
    narrows = any(selector.narrows for selector in selectors)
    tests = effect.naturals or effect.quantities or effect.on_squares or effect.weathers
    tests = tests or effect.adds_players or effect.added_quantities or effect.rerollable
    return bool(narrows or tests or effect.only_if.who != Who.EVERYONE)


def _lone_blow(effects: list[Effect], who: Who) -> Effect | None:
    blows = [effect for effect in effects if effect.handler != on_match.turnover.number]
    if not blows:
        return None
    blow = blows[0]
    is_plain = blow.whom.who == who and blow.whom.within == ANY_DISTANCE and not blow.whom.compares
    is_plain &= blow.handler in (on_player.knock_down.number, on_player.injure.number)
    is_plain &= not blow.blow and not _is_conditional(blow)
    if len(blows) > 1 or not is_plain:
        raise NoKernelError
    return blow


def strike_of(scene: Scene) -> Strike:
    """The kernel's form of a cast scene."""
    match, spell = scene.start, scene.start.rules.spells[0]
    caster, target = match.players[match.teams[HOME].caster], match.players[scene.victim]
    who = {Aiming.PLAYER: Who.TARGET, Aiming.TEMPLATE: Who.TEMPLATE}.get(Aiming(spell.aiming))
    success, hit, hit_dice = _chain(match, spell.success), 0, 1
    roll = success[0]
    if len(success) == 1 and roll.handler == branching.roll.number and roll.whom.who == who:
        if roll.failure or roll.dice.sides != D6 or roll.dice.count > 2 or _is_conditional(roll):
            raise NoKernelError
        hit, hit_dice = effect_target(roll, target), roll.dice.count
        success, who = _chain(match, roll.success), Who.PLAYER
    if who is None:
        raise NoKernelError
    blow, backfire = _lone_blow(success, who), _lone_blow(_chain(match, spell.failure), Who.CASTER)
    return Strike(
        casting_target(match, caster, spell, caster.square),
        hit_dice,
        _harm(match, target, blow, hit) if blow else Harm(),
        _harm(match, caster, backfire, 0) if backfire else Harm(),
    )


def sample_casts(scene: Scene, samples: int, seed: int) -> dict[str, int]:
    """Counts of `cast` and of each harm. Raises NoKernelError for a spell of another shape."""
    strike = strike_of(scene)
    counts = _tally(lambda numbers: roll_strikes(strike, seed, numbers), samples, 2 * FAILED)
    found = {"cast": sum(counts[:FAILED])}
    for who, offset in (("target", 0), ("caster", FAILED)):
        found |= {f"{who}-{harm}": counts[offset + step] for step, harm in enumerate(HARMS, 1)}
    return found


def sample_falls(scene: Scene, samples: int, seed: int) -> dict[str, int]:
    match = scene.start
    fall = match.rules.effects[match.rules.effect_count]
    strike = Strike(0, 1, _harm(match, match.players[scene.victim], fall, 0), Harm())
    counts = _tally(lambda numbers: roll_strikes(strike, seed, numbers), samples, FAILED)
    return dict(zip(HARMS, counts[1:], strict=True))


def sample_weather(scene: Scene, samples: int, seed: int) -> dict[str, int]:
    table = scene.start.rules.weather
    if scene.start.awaited & mask_of([When.WEATHER_ROLL, When.WEATHER_STARTS]):
        raise NoKernelError
    totals = Counter(dict((table.dice.count @ icepool.d(table.dice.sides)).items())).elements()
    by_way = np.array([result_of(table, total) for total in totals], dtype=np.uint8)
    counts = _tally(lambda numbers: roll_table(by_way, seed, numbers), samples, len(scene.outcomes))
    return dict(zip(scene.outcomes, counts, strict=True))
