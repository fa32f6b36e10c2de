"""Whether something that was asked for makes any difference to a scene's odds."""

from itertools import zip_longest

from pitchlab.sim.outcomes.exact import TooManyBranchesError, branches
from pitchlab.sim.outcomes.scenes import Scene


def play_alike(one: Scene, other: Scene) -> bool:
    """For scenes that throw the same dice. It stops at the first branch that differs."""
    pairs = zip_longest(branches(one.start, one.trial), branches(other.start, other.trial))
    try:
        return all(ours == theirs for ours, theirs in pairs)
    except TooManyBranchesError:
        return False
