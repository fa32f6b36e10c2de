"""A scene as the tree of the referee's rolls, so that a kernel can roll any scene in bulk."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pitchlab.sim.board.game import Roll
from pitchlab.sim.outcomes.exact import SEVERAL_ROLLS, Fork, branches, totals_of
from pitchlab.sim.outcomes.kernels import FRACTIONS, Tree, walk_tree
from pitchlab.sim.outcomes.scenes.staging import Scene

_UNSHOWN = (SEVERAL_ROLLS, Roll.SCATTER, Roll.BOUNCE, Roll.CASUALTY)
_NAMES = {Roll.HOUSE_RULE: "rule", Roll.OTHER_INJURY: "injury"}
_Path = tuple[int, ...]


class RolledScene(NamedTuple):
    tree: Tree
    leaves: list[set[str]]  # The names that each gives.
    rolls: list[str]  # Such as `armour_roll`, and `armour_roll_2` for a second one.

    def roll(self, seed: int, numbers: range) -> tuple[NDArray[np.int32], NDArray[np.int8]]:
        """Each sample's leaf, and a row of totals for each of the rolls, with 0 for none."""
        leaves, totals = walk_tree(self.tree, len(self.rolls) + 1, seed, numbers)
        return leaves, totals[1:]


def _ways(fork: Fork) -> Iterator[tuple[Fraction, int, int]]:
    """The probability of each total, the total, and its band."""
    if fork.roll == SEVERAL_ROLLS:
        yield from ((band.probability, 0, place) for place, band in enumerate(fork.bands))
        return
    for total, probability in totals_of(fork.dice, fork.sides).items():
        yield probability, total, sum(band.totals[0] <= total for band in fork.bands) - 1


def _roll_names(forks: list[Fork]) -> Iterator[str]:
    """Blank for dice whose totals would tell nobody anything."""
    seen = Counter[str]()
    for fork in forks:
        if fork.roll in _UNSHOWN:
            yield ""
            continue
        name = f"{_NAMES.get(Roll(fork.roll), Roll(fork.roll).name.lower())}_roll"
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name}_{seen[name]}"


def grow_tree(scene: Scene) -> RolledScene:
    """Raises TooManyBranchesError if the scene has no exact odds."""
    nodes: dict[_Path, tuple[Fork, str]] = {}
    leaves: dict[_Path, set[str]] = {}
    for branch in branches(scene.start, scene.trial):
        leaves[tuple(branch.path)] = branch.names
        for depth, node in enumerate(zip(branch.forks, _roll_names(branch.forks), strict=True)):
            nodes.setdefault(tuple(branch.path[:depth]), node)
    places = {path: place for place, path in enumerate(nodes)}
    places |= {path: -1 - place for place, path in enumerate(leaves)}
    rolls = list(dict.fromkeys(["", *(nodes[path][1] for path in sorted(nodes, key=len))]))
    firsts, bounds, totals, onward = (list[int]() for _ in range(4))
    for path, (fork, _) in nodes.items():
        firsts.append(len(bounds))
        probabilities, own_totals, bands = zip(*_ways(fork), strict=True)
        bounds += [int(below * FRACTIONS) for below in accumulate(probabilities)]
        totals += own_totals
        onward += [places[(*path, band)] for band in bands]
    rows = [rolls.index(name) for _, name in nodes.values()]
    arrays = (np.array(each, np.int64) for each in (firsts, rows, bounds, totals, onward))
    return RolledScene(Tree(places[()], *arrays), list(leaves.values()), rolls[1:])
