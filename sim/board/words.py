"""The game's own words, as the numbers that the match record holds."""

from enum import auto

from sim.machine.codes import Code

HOME = 0
AWAY = 1
NOBODY = -1

TURNS_IN_HALF = 8
HALVES = 2
MOST_ON_PITCH = 11
SLOTS_IN_TEAM = 20  # A roster holds 16; the rest are for players who join during a match.
SLOTS = 2 * SLOTS_IN_TEAM

RUSHES = 2
LEAP_LENGTH = 2

D3 = 3
D6 = 6
D8 = 8


class Skill(Code):
    NONE = auto()
    BLOCK = auto()
    CATCH = auto()
    DAUNTLESS = auto()
    DODGE = auto()
    FRENZY = auto()
    GUARD = auto()
    HORNS = auto()
    LEAP = auto()
    MIGHTY_BLOW = auto()
    PASS = auto()
    SPRINT = auto()
    SURE_FEET = auto()
    SURE_HANDS = auto()
    TACKLE = auto()
    THICK_SKULL = auto()


class Stat(Code):
    MA = auto()
    ST = auto()
    AG = auto()
    AV = auto()


class Status(Code):
    RESERVE = auto()
    STANDING = auto()
    PRONE = auto()
    STUNNED = auto()
    KNOCKED_OUT = auto()
    CASUALTY = auto()
    SENT_OFF = auto()


class Action(Code):
    MOVE = auto()
    BLOCK = auto()
    BLITZ = auto()
    PASS = auto()
    HAND_OFF = auto()
    FOUL = auto()
    CAST = auto()


class BallState(Code):
    OFF_PITCH = auto()
    IN_THE_AIR = auto()
    LOOSE = auto()
    HELD = auto()
    DROPPED = auto()  # It bounces before play goes on.
    IN_THE_CROWD = auto()  # It is thrown in before play goes on.


class Roll(Code):
    """What dice are thrown for. Each purpose has its own stream, and its own modifiers."""

    DODGE = auto()
    RUSH = auto()
    LEAP = auto()
    PICK_UP = auto()
    CATCH = auto()
    INTERCEPTION = auto()
    PASS = auto()
    CASTING = auto()
    STAND_UP = auto()
    RECOVERY = auto()
    ARMOUR = auto()
    FOUL_ARMOUR = auto()
    INJURY = auto()
    FOUL_INJURY = auto()
    OTHER_INJURY = auto()
    CASUALTY = auto()
    BLOCK = auto()
    DAUNTLESS = auto()
    BRIBE = auto()
    SCATTER = auto()
    BOUNCE = auto()
    THROW_IN = auto()
    KICK = auto()
    KICK_OFF = auto()
    KICK_OFF_EVENT = auto()
    WEATHER = auto()
    FANS = auto()
    HOUSE_RULE = auto()


class Face(Code):
    """A block die, in the order of its pips."""

    ATTACKER_DOWN = 1
    BOTH_DOWN = 2
    PUSH = 3
    SECOND_PUSH = 4
    STUMBLE = 5
    DEFENDER_DOWN = 6


class Range(Code):
    QUICK_PASS = auto()
    SHORT_PASS = auto()
    LONG_PASS = auto()
    LONG_BOMB = auto()
    TOO_FAR = auto()


class Throw(Code):
    FUMBLED = auto()
    INACCURATE = auto()
    ACCURATE = auto()


class Injury(Code):
    STUNNED = auto()
    KNOCKED_OUT = auto()
    CASUALTY = auto()


class Casualty(Code):
    BADLY_HURT = auto()
    SERIOUSLY_INJURED = auto()
    DEAD = auto()


class KickOff(Code):
    GET_THE_REF = auto()
    RIOT = auto()
    PERFECT_DEFENCE = auto()
    HIGH_KICK = auto()
    CHEERING_FANS = auto()
    CHANGING_WEATHER = auto()
    BRILLIANT_COACHING = auto()
    QUICK_SNAP = auto()
    BLITZ = auto()
    THROW_A_ROCK = auto()
    PITCH_INVASION = auto()


class Tally(Code):
    """What is counted for each team."""

    TOUCHDOWNS = auto()
    CASUALTIES = auto()
    BLOCKS = auto()
    COMPLETIONS = auto()
    FOULS = auto()
    PASSES = auto()
    HAND_OFFS = auto()
    DODGES = auto()
    RUSHES = auto()
    PICK_UPS = auto()
    CASTS = auto()
    TURNOVERS = auto()


class Fault(Code):
    """Why a match cannot be trusted."""

    NONE = auto()
    CHAIN_TOO_LONG = auto()
    NEVER_ENDS = auto()
    BALL_ASTRAY = auto()
    SQUARE_SHARED = auto()
    PLAYER_LOST = auto()
    ZONES_STALE = auto()
    ILLEGAL_SET_UP = auto()
