"""The edition and the house rules, as the rulebook packs them for the engine."""

from enum import auto
from typing import Annotated

import numpy as np

from sim.board.area import Area
from sim.board.words import Roll, Skill
from sim.machine.codes import Code
from sim.machine.records import Fixed

MOST_EFFECTS = 160
MOST_PRAYERS = 16
MOST_SPELLS = 8
MOST_AIMS = 16
MOST_TEMPLATE_SQUARES = 24
MOST_TOTAL = 40
RULER_SQUARES = 14

NO_EFFECT = 0  # Effect 0 is always blank, so it can be read like any other.
ANY_WEATHER = -1
ANY_DISTANCE = 99


class Verb(Code):
    """What an effect does. Those up to EXTRA_BOUNCE last; the rest happen at once."""

    MODIFY = auto()
    REDRAW = auto()
    CHANGE = auto()
    GRANT = auto()
    FORBID = auto()
    EXTRA_ACTION = auto()
    EXTRA_RUSH = auto()
    EXTRA_BOUNCE = auto()
    ROLL = auto()
    KNOCK_DOWN = auto()
    INJURE = auto()
    MISS_NEXT_DRIVE = auto()
    THROW = auto()
    REMOVE = auto()
    BLOCK = auto()
    MOVE_BALL = auto()
    TURNOVER = auto()
    CANCEL = auto()


class When(Code):
    CALLED = auto()  # By a spell, or by the effect before it.
    ALWAYS = auto()
    START_OF_DRIVE = auto()
    END_OF_DRIVE = auto()
    START_OF_TURN = auto()
    END_OF_TURN = auto()
    SQUARE_ENTERED = auto()
    SQUARE_REACHED = auto()
    BALL_RELEASED = auto()
    GONE_DOWN = auto()
    STALLED = auto()


class Until(Code):
    END_OF_MATCH = auto()
    END_OF_HALF = auto()
    END_OF_DRIVE = auto()
    END_OF_NEXT_TURN = auto()
    END_OF_TURN = auto()


class Who(Code):
    EVERYONE = auto()
    OWNER = auto()
    VISITORS = auto()
    TEAM_MATE = auto()
    OPPONENT = auto()
    OTHERS = auto()
    CASTER = auto()
    TARGET = auto()
    PLAYER = auto()
    CARRIER = auto()
    TEMPLATE = auto()


class Ban(Code):
    """What a rule can forbid. The first four line up with `Range`."""

    QUICK_PASS = auto()
    SHORT_PASS = auto()
    LONG_PASS = auto()
    LONG_BOMB = auto()
    HAND_OFF = auto()
    BLITZ = auto()
    FOUL = auto()
    RUSH = auto()
    UNSEEN_FOUL = auto()


class Pick(Code):
    ALL = auto()
    RANDOM = auto()
    CHOSEN = auto()


class Among(Code):
    """Whom a pick is made from."""

    BOTH_TEAMS = auto()
    EACH_TEAM = auto()
    ROLL_OFF_LOSER = auto()


class Aiming(Code):
    """What a caster names when he casts."""

    NOTHING = auto()
    PLAYER = auto()
    SQUARE = auto()
    THROW = auto()
    TEMPLATE = auto()


class Dice(Fixed):
    count: int
    sides: int


class Table(Fixed):
    dice: Dice
    results: Annotated[list[int], MOST_TOTAL + 1]  # By total; the ends repeat outwards.
    cuts: int  # A bit for each total whose result differs from the one below.
    rewritten: int  # A bit for each total whose result a watched rule changed.


class Selector(Fixed):
    who: int
    within: int
    around_target: bool  # Else distance is from the caster, or the player concerned.
    compares: bool
    higher: int  # If `compares`: the Stat in which they must beat that player.
    without: int  # A Skill that they must lack.
    stat: int
    at_least: int  # What that Stat must reach.
    pick: int
    among: int
    number: int  # How many are picked, with the dice.
    dice: Dice


class Effect(Fixed):
    verb: int
    when: int
    weather: int
    prayer: int  # A bit of the match's `prayers` that must be set, or 0.
    owner: int
    watched: bool  # Whether it counts towards `fired`.
    next: int
    whom: Selector
    only_if: Selector  # The player concerned must be one of these,
    on_squares: bool
    squares: Area  # and if `on_squares`, on one of these, in the home team's frame.
    until: int
    subject: int  # A mask of Rolls or Bans, a Stat or a Skill, as the verb needs.
    amount: int
    minimum: int
    dice: Dice
    against_stat: bool  # A roll must beat the stat `subject`, or else reach `amount`.
    adds_players: bool
    plus: Selector  # If `adds_players`, a roll gets 1 for each of these on the pitch.
    first_only: bool
    rolled_once: bool  # For the whole pitch, and not for each player.
    success: int
    failure: int
    armour: int
    injury: int
    breaks_armour: bool
    hits_the_fallen: bool
    into_crowd: bool
    spares_turn: bool  # Only the fall of the carrier or the caster is a turnover.


class Template(Fixed):
    """One way to lay a template, for a caster who faces +1. Squares are nearest first."""

    size: int
    columns: Annotated[list[int], MOST_TEMPLATE_SQUARES]
    rows: Annotated[list[int], MOST_TEMPLATE_SQUARES]
    ranks: Annotated[list[int], MOST_TEMPLATE_SQUARES]


class Spell(Fixed):
    side: int
    watched: bool
    needs: int
    aiming: int
    target: Selector
    aims: int
    templates: Annotated[list[Template], MOST_AIMS]
    success: int
    failure: int


class PackedPrayer(Fixed):
    until: int
    at_once: int  # The first of the effects that happen as it is answered.


class Rules(Fixed):
    switches: int  # A mask.
    # 1 for each skill that plays by its later wording.
    revised: Annotated[list[int], len(Skill), np.int8]
    bonus: Annotated[list[int], len(Roll)]  # The edition's standing modifier to each roll.
    accurate_catch: int
    range_bonus: Annotated[list[int], Ban.LONG_BOMB + 1]
    ruler: Annotated[list[int], RULER_SQUARES * RULER_SQUARES]
    rerolls_in_turn: int
    weather: Table
    calm_weather: int
    gust: int  # How many times a change to calm weather scatters the kick.
    kick_off: Table
    injury: Table
    casualty: Table
    effect_count: int
    effects: Annotated[list[Effect], MOST_EFFECTS]
    spell_count: int
    spells: Annotated[list[Spell], MOST_SPELLS]
    prayer_count: int
    # The home team's, and then the visitors'.
    prayers: Annotated[list[PackedPrayer], 2 * MOST_PRAYERS]
    follows_carrier: bool  # Some standing effect is for whoever holds the ball.
