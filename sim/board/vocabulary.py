"""The words of a rule file, as the numbers that packed rules hold."""

from enum import auto

from pitchlab.sim.jit.enums import Code


class Verb(Code):
    """What an effect does."""

    # Those up to FLIGHT last.
    MODIFY = auto()
    REDRAW = auto()
    SUCCEED = auto()
    FAIL = auto()
    CHANGE = auto()
    HALVE = auto()
    GRANT = auto()
    SUPPRESS = auto()
    BECOME = auto()
    SUMMON = auto()
    FORBID = auto()
    IGNORE = auto()
    WATCH = auto()
    EXTRA_ACTION = auto()
    EXTRA_RUSH = auto()
    EXTRA_SQUARES = auto()
    EXTRA_ZONE = auto()
    LOADED_DIE = auto()
    EXTRA_STRENGTH = auto()
    EXTRA_EFFORT = auto()
    EXTRA_PUSHES = auto()
    RECOIL = auto()
    MISSILE = auto()
    BLITZ_STRENGTH = auto()
    REQUIRE = auto()
    LIMIT = auto()
    FLIGHT = auto()  # The ball's, and no player's.
    # Those up to AGAIN choose which effects follow.
    ROLL = auto()
    ROLL_OFF = auto()
    DO = auto()
    MAY = auto()
    TABLE = auto()
    CHOOSE = auto()
    ROW = auto()  # Of a table or a choice.
    RECAST = auto()
    AGAIN = auto()
    # Those up to DROP_BALL befall one player at a time.
    KNOCK_DOWN = auto()
    INJURE = auto()
    STUN = auto()
    STRIKE = auto()
    HURT = auto()
    THROW = auto()
    TELEPORT = auto()
    REMOVE = auto()
    MOVE = auto()
    SEND_OFF = auto()
    STAND = auto()
    FIELD = auto()
    GIVE_BALL = auto()
    HALT = auto()
    DISTRACT = auto()
    HEAL = auto()
    MISS_NEXT_DRIVE = auto()
    END_WATCH = auto()
    WARP = auto()
    TALLY = auto()
    TURN_INTO = auto()
    DROP_BALL = auto()
    # The rest happen once.
    BLOCK = auto()
    SWAP = auto()
    MOVE_BALL = auto()
    TELEPORT_BALL = auto()
    SCATTER_BALL = auto()
    RESTART = auto()
    SWITCH = auto()
    COUNTER = auto()
    CLOCK = auto()
    TURNOVER = auto()
    CANCEL = auto()
    COUNT_AS = auto()
    STOP = auto()
    SCATTER = auto()
    TUNNEL = auto()
    WEATHER = auto()
    REROLLS = auto()
    FANS = auto()
    BRIBES = auto()
    APOTHECARIES = auto()
    TOUCHDOWNS = auto()
    DRAW = auto()
    LEARN = auto()


class When(Code):
    CALLED = auto()  # By a spell, or by the effect before it.
    ALWAYS = auto()
    START_OF_MATCH = auto()
    START_OF_HALF = auto()
    HALF_TIME = auto()
    BEFORE_SET_UP = auto()
    START_OF_DRIVE = auto()
    WEATHER_ROLL = auto()
    WEATHER_STARTS = auto()
    KICK_OFF = auto()
    END_OF_DRIVE = auto()
    START_OF_TURN = auto()
    END_OF_TURN = auto()
    BALL_LANDS = auto()
    BALL_OUT = auto()
    CARD_PLAYED = auto()  # It concerns a team, and the rest a player.
    SQUARE_ENTERED = auto()
    SQUARE_REACHED = auto()
    BALL_RELEASED = auto()
    ACTION_DECLARED = auto()
    ACTION_ENDED = auto()
    BLOCKING = auto()
    FOULING = auto()
    REROLL_SPENT = auto()
    GOING_DOWN = auto()
    KNOCKED_DOWN = auto()
    GONE_DOWN = auto()
    TURNED_FACE_UP = auto()
    STALLED = auto()
    TOUCHDOWN = auto()
    SPELL_CAST = auto()
    ROLL_MADE = auto()
    BLOCK_ROLLED = auto()
    INJURY_ROLLED = auto()
    PICKING_UP = auto()
    BALL_CAUGHT = auto()
    BALL_GAINED = auto()
    TOUCHBACK = auto()
    SENT_OFF = auto()
    # In these a pass is in the air.
    BALL_THROWN = auto()
    PASS_ARRIVED = auto()
    BALL_HITS = auto()


class Until(Code):
    END_OF_MATCH = auto()
    END_OF_HALF = auto()
    END_OF_DRIVE = auto()
    NEXT_ACTIVATION = auto()  # His own.
    END_OF_NEXT_ACTIVATION = auto()
    END_OF_TURN_AFTER_NEXT = auto()
    END_OF_NEXT_TURN = auto()
    END_OF_TURN = auto()
    END_OF_ACTION = auto()


class Who(Code):
    EVERYONE = auto()
    OWNER = auto()
    VISITORS = auto()
    TEAM_MATE = auto()
    OPPONENT = auto()
    OTHERS = auto()
    CASTER = auto()
    OPPOSING_CASTER = auto()
    TARGET = auto()
    PLAYER = auto()
    CARRIER = auto()
    TEMPLATE = auto()
    ATTACKER = auto()
    DEFENDER = auto()
    THAT_TEAM = auto()
    OTHER_TEAM = auto()
    # Which team these are changes as the match goes on.
    KICKERS = auto()
    RECEIVERS = auto()
    ACTIVE_TEAM = auto()
    INACTIVE_TEAM = auto()
    LEADING_TEAM = auto()
    TRAILING_TEAM = auto()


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
    BLOCK = auto()
    CAST = auto()
    ACTION = auto()
    MOVEMENT = auto()
    TACKLE_ZONE = auto()
    RECEPTION = auto()
    BEING_BLOCKED = auto()
    BEING_ASSISTED = auto()
    SET_UP = auto()
    APOTHECARY = auto()
    LEAP = auto()
    STAND_UP = auto()
    BEING_PUSHED = auto()
    THROW_TEAM_MATE = auto()
    FOLLOW_UP = auto()
    INTERCEPTION = auto()
    SENDING_OFF = auto()
    BEING_FOULED = auto()
    SKILL_REROLLS = auto()


class Immunity(Code):
    """What a rule can let a player ignore."""

    TACKLE_ZONES = auto()  # As he moves.
    ARMOUR_MODIFIERS = auto()
    INJURY_MODIFIERS = auto()
    WEATHER = auto()


class State(Code):
    """What a player can be. The last three line up with `Casualty`."""

    STANDING = auto()
    MARKING = auto()  # Standing, with a tackle zone.
    MARKED = auto()  # Standing, in an opponent's.
    OPEN = auto()
    DOWN = auto()
    PRONE = auto()  # Down, and not stunned.
    STUNNED = auto()
    IN_RESERVE = auto()
    KNOCKED_OUT = auto()
    SENT_OFF = auto()
    BADLY_HURT = auto()
    SERIOUSLY_INJURED = auto()
    DEAD = auto()


class Zone(Code):
    """Where a player can be, as his own team sees the pitch."""

    OWN_HALF = auto()
    OPPOSING_HALF = auto()
    OWN_END_ZONE = auto()
    OPPOSING_END_ZONE = auto()
    WIDE_ZONE = auto()
    LEFT_WIDE_ZONE = auto()  # These two are as the home team sees it.
    RIGHT_WIDE_ZONE = auto()
    CENTRE_FIELD = auto()
    LINE_OF_SCRIMMAGE = auto()


class Line(Code):
    """A straight line through a square."""

    NONE = auto()
    ACROSS = auto()
    ALONG = auto()


class Gauge(Code):
    """A number that a condition can test, or a roll can add."""

    HALF = auto()
    TURN = auto()
    DRIVE = auto()
    COUNTER = auto()
    PLAYERS = auto()
    # A team's.
    TOUCHDOWNS = auto()
    CASUALTIES = auto()
    LEAD = auto()
    REROLLS = auto()
    SPARE_REROLLS = auto()  # Beyond one for each turn left.
    FANS = auto()
    # A player's.
    MOVED = auto()
    TALLY = auto()
    MA = auto()  # These line up with `Stat`, and can only be added.
    ST = auto()
    AG = auto()
    AV = auto()


class Hurdle(Code):
    """What a rule can make a coach roll for."""

    TEAM_REROLL = auto()
    APOTHECARY = auto()


class Limit(Code):
    PLAYERS = auto()  # At the set-up.
    WIDE_ZONE = auto()
    SQUARES = auto()  # In an action, before any rush.
    REROLLS = auto()  # In a turn.
    LINE_SHIFT = auto()  # How far the kickers may move the line of scrimmage.


class Flight(Code):
    """The ways in which a rule can send the ball further."""

    BOUNCE = auto()
    BOUNCE_SQUARES = auto()
    KICK_SQUARES = auto()
    SCATTER = auto()
    THROW_IN_SQUARES = auto()
    WIND = auto()


class Forecast(Code):
    """Which weather comes. A coach chooses for NEXT_ON_TABLE and ANY."""

    NAMED = auto()
    NEXT_ON_TABLE = auto()
    ANY = auto()
    ROLLED = auto()
    LOWER_ROW = auto()
    HIGHER_ROW = auto()


class Moment(Code):
    """When a card can be played."""

    AT_ONCE = auto()
    BEFORE_SET_UP = auto()
    KICK_OFF = auto()
    START_OF_TURN = auto()
    DURING_TURN = auto()
    END_OF_TURN = auto()
    START_OF_OPPONENTS_TURN = auto()
    END_OF_OPPONENTS_TURN = auto()


class Bar(Code):
    """What a rule's own roll must reach."""

    NUMBER = auto()
    OVER_STAT = auto()
    AGILITY_TABLE = auto()  # With some stat in place of AG.


class Exit(Code):
    """Where a player who is removed goes."""

    RESERVES = auto()
    CROWD = auto()
    KNOCKED_OUT = auto()
    CASUALTY = auto()
    GRAVE = auto()


class Heading(Code):
    """Which way a rule moves the ball or a player. Those after DOWNWIND are only for a player."""

    NEAREST_PLAYER = auto()
    RANDOM = auto()
    NEAREST_EDGE = auto()
    KICKERS_END_ZONE = auto()
    RECEIVERS_END_ZONE = auto()
    OWN_END_ZONE = auto()
    OPPOSING_END_ZONE = auto()
    DOWNWIND = auto()
    ONWARD = auto()
    BACK = auto()
    TOWARDS_BALL = auto()
    AWAY_FROM_BALL = auto()
    TOWARDS_CASTER = auto()
    AWAY_FROM_CASTER = auto()


class Peril(Code):
    """What an effect threatens, for the coach to steer clear of."""

    PLAYER = auto()  # The one concerned, or what he is doing.
    BYSTANDERS = auto()  # Those who stand by the ball.
    DRIVE = auto()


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
