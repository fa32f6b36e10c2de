"""Packs terrain, a dungeon's map, and what the coach is to know of a stadium's dangers."""

from collections.abc import Mapping

from pitchlab.sim.board.game import HALVES, TURNS_IN_HALF
from pitchlab.sim.board.pitch.geometry import square_at
from pitchlab.sim.board.record.packed import BARE_GROUND, Rules, Terrain
from pitchlab.sim.board.vocabulary import At
from pitchlab.sim.jit.bits import mask_of
from pitchlab.sim.rulebook.effects.base import Effect
from pitchlab.sim.rulebook.effects.verbs.branching import RollFor
from pitchlab.sim.rulebook.model.rules.terrains import DungeonMap, Ground
from pitchlab.sim.rulebook.packing.risks import dangers_of, risk_of


def pack_ground(terrain: Terrain, ground: Ground) -> None:
    terrain.is_solid, terrain.is_wall = ground.is_solid, ground.wall
    terrain.hides_ball, terrain.is_entrance = ground.hides_ball, ground.entrance
    terrain.scatter = ground.scatter
    for band, needs in (ground.stops_passes or {}).items():
        terrain.stops[band] = needs


def pack_dungeon(rules: Rules, layout: DungeonMap, kinds: Mapping[str, int]) -> None:
    """`kinds` has the terrain for each mark."""
    rules.dungeon.starters, rules.turns_in_half = layout.starters, TURNS_IN_HALF * HALVES
    for row, marks in enumerate(layout.rows, start=1):
        for column, mark in enumerate(marks, start=1):
            rules.dungeon.squares[square_at(column, row)] = kinds.get(mark, BARE_GROUND)


def note_dangers(rules: Rules, index: int, effect: Effect) -> None:
    packed = rules.effects[index]
    packed.dangers = mask_of(dangers_of(effect))
    if packed.dangers == 0 or effect.when is None or effect.when.has(At.BETWEEN_DRIVES):
        return
    rules.hazards[rules.hazard_count] = index
    rules.hazard_count += 1
    branches = [effect.success, effect.failure] if isinstance(effect, RollFor) else [(effect,)] * 2
    risks = [risk_of(branch, {}) for branch in branches]
    packed.risk_of_success, packed.risk_of_failure = (
        reversed(risks) if packed.rolls_under else risks
    )
