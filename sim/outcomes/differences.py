"""Whether something that was asked for makes any difference to a scene's odds."""

from itertools import zip_longest

from pitchlab.sim.outcomes.exact import TooManyBranchesError, branches, exact_odds
from pitchlab.sim.outcomes.scenes import Scene


def have_same_odds(one: Scene, other: Scene) -> bool:
    """It is also False if the dice can fall in too many ways to compare them all."""
    try:
        return exact_odds(one.start, one.trial) == exact_odds(other.start, other.trial)
    except TooManyBranchesError:
        return False


def play_alike(one: Scene, other: Scene) -> bool:
    """For scenes that throw the same dice. It stops at the first branch that differs."""
    pairs = zip_longest(branches(one.start, one.trial), branches(other.start, other.trial))
    try:
        return all(ours == theirs for ours, theirs in pairs)
    except TooManyBranchesError:
        return False
