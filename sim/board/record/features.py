"""What the value of a position is worked out from, and the weights of its network.

The features are in blocks, for the moving team first. None is a race or a rule, and each is scaled
to about 1. After any change here, or to how they are measured, run `make train`.
"""

from enum import auto
from typing import Annotated

from pitchlab.sim.board.game import TURNS_IN_HALF
from pitchlab.sim.jit.enums import Code
from pitchlab.sim.jit.records import Fixed


class Lead(Code):
    """The score, as the moving team sees it."""

    TWO_BEHIND = auto()  # Or more, like TWO_AHEAD.
    ONE_BEHIND = auto()
    LEVEL = auto()
    ONE_AHEAD = auto()
    TWO_AHEAD = auto()
    SIZE = auto()
    SIZE_FOR_TIME = auto()  # Against what could still happen.
    LATE_BEHIND = auto()  # These three count for more as the match runs out.
    LATE_LEVEL = auto()
    LATE_AHEAD = auto()


class Game(Code):
    FIRST_HALF = auto()
    RECEIVES_LATER = auto()  # 1 or -1, in the first half.
    TIME = auto()
    HAS_LAST_TURN = auto()  # Of this half.
    BLITZ_LEFT = auto()
    REROLL_IN_HAND = auto()
    MANY_REROLLS_IN_TURN = auto()
    SUDDEN_DEATH = auto()
    LOOSE_BALL = auto()
    LOOSE_BALL_TO_GO = auto()


class Trait(Code):
    """Sums over a team's players on the pitch, for as much of the match as each would last."""

    BODIES = auto()
    COST = auto()
    MOVES = auto()
    SPEED = auto()  # Squares beyond the usual six.
    ST = auto()
    STRONG = auto()
    AG = auto()
    NIMBLE = auto()
    AV = auto()
    BLOCK = auto()
    DODGE = auto()
    GUARD = auto()
    HITTING = auto()
    TACKLE = auto()
    HANDLING = auto()
    TOUGHNESS = auto()
    STUNTY = auto()
    TEMPER = auto()
    SECRET_WEAPON = auto()
    FLAWS = auto()  # Other traits that he would be better without.
    OTHER_SKILLS = auto()
    DODGE_BONUS = auto()
    RUSH_BONUS = auto()
    BALL_BONUS = auto()
    HARM_BONUS = auto()  # To the armour and injury rolls against them.
    OTHER_BONUS = auto()
    ACTIONS = auto()
    HELD_FAST = auto()
    NO_ZONE = auto()
    BANS = auto()
    BOONS = auto()
    CURSES = auto()
    MENACED = auto()  # By an effect that waits for its moment.


class Squad(Code):
    """Where a team's players are, and what it has in hand."""

    STANDING = auto()
    PRONE = auto()
    STUNNED = auto()
    READY = auto()  # Those who can act in this turn, or for the waiting team in its next.
    READY_AND_FREE = auto()
    ON_SIDELINE = auto()
    NEAR_BALL = auto()
    BEHIND_BALL = auto()  # Between it and their own end zone.
    OUT_OF_PLAY = auto()  # More than a move from it.
    SUBSTITUTES = auto()  # For the places that are empty.
    SPARE_RESERVES = auto()
    KNOCKED_OUT = auto()
    DUGOUT_COST = auto()
    BARRED = auto()  # From the next drive.
    RECOVERY_BONUS = auto()
    FIRST_REROLL = auto()
    SECOND_REROLL = auto()
    MORE_REROLLS = auto()
    LATER_REROLLS = auto()
    APOTHECARIES = auto()
    BRIBES = auto()
    SUPPORT = auto()
    CASTS = auto()
    CARDS = auto()
    FAVOURS = auto()  # Rolls that are sure to succeed, once.
    JINXES = auto()  # Rolls that are sure to fail, once.


class Carry(Code):
    """The team's carrier. These are 0 if it has none."""

    HELD = auto()
    TO_GO = auto()
    HASTE = auto()  # The share of the ground that he could cover which he must.
    IN_TIME = auto()
    YET_TO_ACT = auto()
    LAST_CHANCE = auto()
    IN_RANGE = auto()
    RUNS_IN = auto()  # The odds that his next move scores.
    RUNS_IN_AT_LAST = auto()
    PASSES_IN = auto()  # Rough odds that a team-mate could be given the ball, and score.
    PASSES_IN_AT_LAST = auto()
    MARKED = auto()
    MARKERS = auto()
    DODGES = auto()
    MOVES = auto()
    ST = auto()
    GUARDS = auto()
    CORNERS = auto()
    WIDE = auto()
    HUNTERS = auto()
    CLEAR_HIT = auto()  # The best odds of an opponent who has a clear run at him.
    SCREENED_HIT = auto()
    EXPOSED = auto()  # The better of those, if he cannot move first.


class Fetch(Code):
    """The team's claim to a loose ball. These are 0 if it is not loose."""

    ODDS = auto()
    OPEN_ODDS = auto()  # If nobody stood in the way.
    SCORES = auto()
    IN_TIME = auto()
    CHASERS = auto()
    ZONES = auto()
    GAP = auto()


# Where each block starts.
LEAD = 0
GAME = LEAD + len(Lead)
TURNS_LEFT = GAME + len(Game)  # One for each number of them.
TEAMS = TURNS_LEFT + TURNS_IN_HALF
# And within a team's.
TRAIT = 0
SQUAD = TRAIT + len(Trait)
CARRY = SQUAD + len(Squad)
FETCH = CARRY + len(Carry)
TEAM_FEATURES = FETCH + len(Fetch)

FEATURES = TEAMS + 2 * TEAM_FEATURES
HIDDEN_UNITS = 32


class Network(Fixed):
    """One layer of rectified units, and a logistic output."""

    weights: Annotated[list[float], FEATURES * HIDDEN_UNITS]  # A row for each feature.
    biases: Annotated[list[float], HIDDEN_UNITS]
    outputs: Annotated[list[float], HIDDEN_UNITS]
    output_bias: float
    slopes: Annotated[list[float], FEATURES]  # Of the value, on average over positions.
