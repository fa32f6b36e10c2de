"""The words of a rule file, as the numbers that packed rules hold. Verbs are not here."""

from enum import KEEP, Flag, auto
from typing import Self

from pitchlab.sim.jit.bits import mask_of
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.jit.enums import Code


class At(Flag, boundary=KEEP):
    """What holds at a moment. Some of these traits include others."""

    PLAYER = 1 << 0  # It concerns a player.
    STANDING = 1 << 1 | PLAYER
    DOWN = 1 << 2 | PLAYER
    MAY_HAVE_LEFT = 1 << 3  # He may have left the pitch.
    TEAM = 1 << 4  # It concerns a team.
    HAS_BALL = 1 << 5
    LOOSE_BALL = 1 << 6
    NO_BALL = 1 << 7  # The ball is not on the pitch.
    PASS = 1 << 8  # A pass is being thrown, so there is a range.
    CAUSE = 1 << 9
    FALL = 1 << 10 | CAUSE
    TOTAL = 1 << 11  # Dice have been rolled, and show a natural total.
    NO_ENTRY = 1 << 12  # Nobody can come onto the pitch.
    BETWEEN_DRIVES = 1 << 13
    BEFORE_PLAY = 1 << 14 | BETWEEN_DRIVES
    BEFORE_KICK = 1 << 15 | BEFORE_PLAY | NO_BALL
    OFF_PITCH = 1 << 16 | BEFORE_KICK | NO_ENTRY  # Nobody is on the pitch.
    BEFORE_HALF = 1 << 17 | OFF_PITCH
    PRE_MATCH = 1 << 18  # It can come before the first half starts.
    KICKING = 1 << 19  # It is part of the kick-off, which starts with the set-up.
    IN_TURN = 1 << 20
    FORESEEN = 1 << 21  # The coach allows for harm to the player concerned.


class Of(Flag, boundary=KEEP):
    """What a word for players, a number, a ban or a heading is about."""

    MATCH = 1 << 0
    BALL = 1 << 1
    CASTER = 1 << 2
    PLAYER = 1 << 3
    STAT = 1 << 4 | PLAYER
    SIDE = 1 << 5  # Friends or foes of the player concerned.
    TEAM = 1 << 6 | SIDE
    ROLE = 1 << 7 | TEAM  # Which team that is changes as the match goes on.
    OWN_TURN = 1 << 8
    PASS = 1 << 9 | OWN_TURN
    FIXED = 1 << 10 | BALL | PLAYER  # A heading that is known with no dice.
    CONCERNED = 1 << 11  # It is measured from the player concerned.


class Word(Code):
    """An enumeration whose members are declared with their English and their traits."""

    english: str
    cancelled_as: str
    _traits: Flag | None

    def __new__(cls, english: str, traits: Flag | None = None, cancelled_as: str = "") -> Self:
        member = int.__new__(cls, len(cls.__members__))
        member._value_ = len(cls.__members__)
        member.english, member._traits, member.cancelled_as = english, traits, cancelled_as
        return member

    def has(self, trait: Flag) -> bool:
        return self._traits is not None and trait in self._traits

    @classmethod
    def having(cls, trait: Flag) -> list[Self]:
        return [member for member in cls if member.has(trait)]


class Family(Code):
    """How the referee calls the handler of a verb."""

    LASTING = auto()
    BRANCHING = auto()
    ON_PLAYER = auto()
    ON_TEAM = auto()
    ONCE = auto()


class Layer(Code):
    """The order in which lasting effects are folded into a player."""

    NATURE = auto()  # Who he is.
    GAINS = auto()  # And losses.
    SHAPE = auto()
    CUTS = auto()


class When(Word):
    """A moment: its English, its traits, and the word with which `cancel` can stop it."""

    CALLED = "When called"  # By a spell, or by the effect before it.
    ALWAYS = "Always"
    START_OF_MATCH = "At the start of the match", At.BEFORE_HALF | At.PRE_MATCH
    START_OF_HALF = "At the start of each half", At.BEFORE_HALF
    HALF_TIME = "At half-time", At.BEFORE_HALF
    BEFORE_SET_UP = "Before each set-up", At.OFF_PITCH | At.KICKING
    START_OF_DRIVE = "At the start of each drive", At.BEFORE_KICK | At.KICKING
    WEATHER_ROLL = (
        "When the weather would be rolled",
        At.BEFORE_PLAY | At.NO_ENTRY | At.PRE_MATCH,
        "roll",
    )
    WEATHER_STARTS = "When a weather has just come", At.BEFORE_PLAY | At.NO_ENTRY | At.PRE_MATCH
    KICK_OFF = (
        "When the kick-off table has been rolled on",
        At.BEFORE_PLAY | At.KICKING | At.NO_BALL | At.TOTAL,
        "result",
    )
    END_OF_DRIVE = "At the end of each drive", At.BETWEEN_DRIVES | At.NO_ENTRY
    START_OF_TURN = "At the start of each team's turn", At.IN_TURN
    END_OF_TURN = "At the end of each team's turn", At.IN_TURN
    BALL_LANDS = "When the ball has bounced to rest on the ground", At.LOOSE_BALL
    BALL_OUT = "When the ball has gone out, before it is thrown in", At.NO_BALL
    CARD_PLAYED = "When a team plays a card", At.TEAM | At.PRE_MATCH, "spell"
    SQUARE_ENTERED = "When a player moves into a square", At.STANDING | At.FORESEEN
    SQUARE_REACHED = "When a player comes into a square, in any way", At.PLAYER | At.FORESEEN
    BALL_RELEASED = (
        "When a player would pass, hand off, punt or drop the ball",
        At.PLAYER | At.HAS_BALL | At.FORESEEN,
        "release",
    )
    ACTION_DECLARED = "When a player has declared an action", At.PLAYER
    ACTION_ENDED = "When a player has ended his action", At.PLAYER | At.FORESEEN
    BLOCKING = "When a player is about to throw a block", At.STANDING, "block"
    FOULING = "When a player is about to foul", At.STANDING, "foul"
    REROLL_SPENT = "When a player has used a team re-roll", At.PLAYER
    GOING_DOWN = "When a player is about to fall or be knocked down", At.STANDING | At.FALL, "fall"
    KNOCKED_DOWN = "When a player is knocked down, before his armour roll", At.DOWN | At.FALL
    GONE_DOWN = "After a player has fallen or been knocked down", At.DOWN | At.FALL
    TURNED_FACE_UP = "When a player who was stunned has turned face up", At.DOWN
    STALLED = (
        "At the end of a turn in which a carrier could have walked in",
        At.PLAYER | At.IN_TURN | At.HAS_BALL,
    )
    TOUCHDOWN = "When a player has scored", At.STANDING
    SPELL_CAST = "When a player starts to cast a spell", At.STANDING, "spell"
    ROLL_MADE = (
        "When a player has made a roll and any re-roll",
        At.PLAYER | At.CAUSE | At.TOTAL | At.MAY_HAVE_LEFT,
    )
    BLOCK_ROLLED = "When a player has been blocked, and the die is picked", At.PLAYER, "result"
    INJURY_ROLLED = (
        "When a player has had an injury roll, before it takes effect",
        At.PLAYER | At.CAUSE | At.TOTAL | At.MAY_HAVE_LEFT,
        "result",
    )
    PICKING_UP = (
        "When a player tries to pick the ball up",
        At.STANDING | At.LOOSE_BALL | At.FORESEEN,
        "pick-up",
    )
    BALL_CAUGHT = "When a player has caught the ball", At.STANDING | At.HAS_BALL | At.FORESEEN
    BALL_GAINED = "When a player has come by the ball, in any way", At.PLAYER
    TOUCHBACK = "When a player has been handed a touchback", At.PLAYER
    SENT_OFF = "When a player has been sent off", At.PLAYER | At.MAY_HAVE_LEFT
    BALL_THROWN = (
        "When a player would throw the ball",
        At.STANDING | At.HAS_BALL | At.PASS | At.FORESEEN,
        "release",
    )
    PASS_ARRIVED = "When a player has tried to catch a pass", At.PLAYER | At.PASS | At.FORESEEN
    BALL_HITS = "When a player is hit by a ball thrown at him", At.PLAYER | At.PASS
    BALL_LOST = "When a player has ceased to hold the ball", At.PLAYER | At.MAY_HAVE_LEFT
    SCORING = "When a player is about to score", At.STANDING | At.HAS_BALL
    SENDING_OFF = (
        "When a player is about to be sent off",
        At.PLAYER | At.MAY_HAVE_LEFT,
        "sending-off",
    )
    INTO_CROWD = "When a player has gone into the crowd", At.PLAYER | At.MAY_HAVE_LEFT, "injury"
    CASUALTY_SUFFERED = (
        "When a player has become a casualty",
        At.PLAYER | At.CAUSE | At.MAY_HAVE_LEFT,
    )
    TURNOVER = "When a team suffers a turnover", At.TEAM, "turnover"
    END_OF_HALF = "When the last turn of a half is over"


class Until(Code):
    """Durations, from the longest to the shortest. `outlasts` compares them."""

    END_OF_MATCH = auto()
    END_OF_HALF = auto()
    END_OF_DRIVE = auto()
    NEXT_ACTIVATION = auto()  # His own.
    END_OF_NEXT_ACTIVATION = auto()
    END_OF_TURN_AFTER_NEXT = auto()
    END_OF_NEXT_TURN = auto()
    END_OF_TURN = auto()
    END_OF_ACTION = auto()


@jitable
def outlasts(duration: int, other: int) -> bool:
    return duration < other


class Who(Word):
    """A word for some players."""

    EVERYONE = "every player", Of.TEAM
    OWNER = "each of the owner's players", Of.TEAM
    VISITORS = "each player of the other team", Of.TEAM
    TEAM_MATE = "each team-mate", Of.SIDE
    OPPONENT = "each opponent", Of.SIDE
    OTHERS = "every other player"
    CASTER = "the caster", Of.PLAYER
    OPPOSING_CASTER = "the opposing caster", Of.PLAYER
    TARGET = "the target", Of.PLAYER
    PLAYER = "that player", Of.PLAYER
    CARRIER = "the ball carrier", Of.PLAYER
    TEMPLATE = "each standing player under the template, nearest first"
    ATTACKER = "the attacker", Of.PLAYER
    DEFENDER = "the defender", Of.PLAYER
    THROWER = "the thrower", Of.PLAYER
    THAT_TEAM = "each player of that team", Of.TEAM
    OTHER_TEAM = "each player of the opposing team", Of.TEAM
    KICKERS = "each player of the kicking team", Of.ROLE
    RECEIVERS = "each player of the receiving team", Of.ROLE
    ACTIVE_TEAM = "each player of the active team", Of.ROLE
    INACTIVE_TEAM = "each player of the team that is waiting", Of.ROLE
    LEADING_TEAM = "each player of the team that is ahead", Of.ROLE
    TRAILING_TEAM = "each player of the team that is behind", Of.ROLE


class Ban(Word):
    """What a rule can forbid. The first four line up with `Range`."""

    QUICK_PASS = "throw a quick pass", Of.PASS
    SHORT_PASS = "throw a short pass", Of.PASS
    LONG_PASS = "throw a long pass", Of.PASS
    LONG_BOMB = "throw a long bomb", Of.PASS
    HAND_OFF = "hand off", Of.OWN_TURN
    BLITZ = "blitz", Of.OWN_TURN
    FOUL = "foul", Of.OWN_TURN
    RUSH = "rush", Of.OWN_TURN
    UNSEEN_FOUL = "foul unseen by the referee", Of.OWN_TURN
    BLOCK = "take the Block action", Of.OWN_TURN
    CAST = "cast", Of.OWN_TURN
    ACTION = "take any action", Of.OWN_TURN
    MOVEMENT = "move or follow up"
    TACKLE_ZONE = "exert a tackle zone or assist"
    RECEPTION = "receive a pass or a hand-off", Of.OWN_TURN
    BEING_BLOCKED = "be blocked"
    BEING_ASSISTED = "be assisted in a block", Of.OWN_TURN
    SET_UP = "set up"
    APOTHECARY = "use the apothecary"
    LEAP = "leap"
    STAND_UP = "stand up"
    BEING_PUSHED = "be pushed"
    THROW_TEAM_MATE = "throw or kick a team-mate"
    FOLLOW_UP = "follow up"
    INTERCEPTION = "intercept"
    SENDING_OFF = "be sent off for a foul"
    BEING_FOULED = "be fouled"
    SKILL_REROLLS = "re-roll with any skill but Pro"
    EJECTION = "have their coach ejected for arguing the call", Of.OWN_TURN
    SECURE_THE_BALL = "secure the ball", Of.OWN_TURN
    PUNT = "punt", Of.OWN_TURN
    THROW_BOMB = "throw a bomb", Of.OWN_TURN
    KICK_TEAM_MATE = "kick a team-mate", Of.OWN_TURN
    ASSIST = "assist a block or a foul"
    TEAM_REROLL = "use a team re-roll", Of.OWN_TURN
    ARGUE_THE_CALL = "have their coach argue the call"
    CARD = "have their coach play a card"
    HIRED_CARD = "have their coach play the card of an inducement"


class Immunity(Word):
    """What a rule can let a player ignore."""

    TACKLE_ZONES = "tackle zones as he moves"
    ARMOUR_MODIFIERS = "all modifiers to his armour rolls"
    INJURY_MODIFIERS = "all modifiers to his injury rolls"
    WEATHER = "the weather that then holds"


class State(Code):
    """What a player can be. The last three line up with `Casualty`."""

    STANDING = auto()
    MARKING = auto()  # Standing, with a tackle zone.
    MARKED = auto()  # Standing, in an opponent's.
    OPEN = auto()
    DOWN = auto()
    PRONE = auto()  # Down, and not stunned.
    STUNNED = auto()
    DISTRACTED = auto()  # Standing, with no tackle zone.
    ACTED = auto()  # In his team's turn: the one under way, or else its latest.
    YET_TO_ACT = auto()
    FRESH = auto()  # He has taken no action in this drive.
    IN_RESERVE = auto()
    KNOCKED_OUT = auto()
    SENT_OFF = auto()
    BADLY_HURT = auto()
    SERIOUSLY_INJURED = auto()
    DEAD = auto()


ANY_CASUALTY = mask_of((State.BADLY_HURT, State.SERIOUSLY_INJURED, State.DEAD))
IN_DUGOUT = mask_of((State.IN_RESERVE, State.KNOCKED_OUT, State.SENT_OFF)) | ANY_CASUALTY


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


class Quantity(Word):
    """A number that a condition can test, or a roll can add. The last four line up with `Stat`."""

    HALF = "the half is {span}", Of.MATCH
    TURN = "the turn is {span}", Of.MATCH
    DRIVE = "the drive of the half is {span}", Of.MATCH
    COUNTER = "its counter is {span}", Of.MATCH
    PLAYERS = "a count of {players} comes to {span}"
    TOUCHDOWNS = "the touchdowns scored by {team} are {span}", Of.TEAM
    CASUALTIES = "the casualties suffered by {team} are {span}", Of.TEAM
    LEAD = "the lead of {team} is {span}", Of.TEAM
    REROLLS = "the re-rolls of {team} are {span}", Of.TEAM
    SPARE_REROLLS = (
        "{team} has more re-rolls than turns left",
        Of.TEAM,
    )  # Beyond one for each turn left.
    FANS = "what the fans add for {team} is {span}", Of.TEAM
    CHEERLEADERS = "the cheerleaders of {team} are {span}", Of.TEAM
    ASSISTANT_COACHES = "the assistant coaches of {team} are {span}", Of.TEAM
    MOVED = "he has moved {span} squares", Of.PLAYER
    TALLY = "his tally is {span}", Of.PLAYER
    MA = "", Of.STAT
    ST = "", Of.STAT
    AG = "", Of.STAT
    AV = "", Of.STAT


class Hurdle(Code):
    """What a rule can make a coach roll for."""

    TEAM_REROLL = auto()
    APOTHECARY = auto()


class Stock(Code):
    """What a team has some number of, besides re-rolls and fans."""

    BRIBES = auto()
    APOTHECARIES = auto()
    CHEERLEADERS = auto()
    ASSISTANT_COACHES = auto()


class Limit(Code):
    PLAYERS = auto()  # At the set-up.
    WIDE_ZONE = auto()
    SQUARES = auto()  # In an action, before any rush.
    REROLLS = auto()  # In a turn.
    LINE_SHIFT = auto()  # How far the kickers may move the line of scrimmage.
    # Actions in a turn. These line up with `Action`, from BLOCK on.
    BLOCKS = auto()
    BLITZES = auto()
    PASSES = auto()
    HAND_OFFS = auto()
    FOULS = auto()


class Bonus(Word):
    """What `extra` can give a player."""

    ACTION = "may take one more action (straight after his first)"
    RUSH = "may take {by} {more} rush{es}"
    SQUARES = "may move {squares} {further}"
    TACKLE_ZONE = "acts as if in one more opposing tackle zone, wherever he is"
    DEFENDER_DOWN = "may turn one die of each of his blocks to Defender Down"
    BLOCK_STRENGTH = "has {signed} ST when he blocks"
    STAND_UP_COST = "pays {squares} {more} to stand up"
    PUSHES = "is pushed a square for each block die that shows a push"
    RECOIL = "is pushed himself by a push, in a block of his where the defender picks the die"
    MISSILE = "may throw the ball at an opponent{ranges}"
    BLITZ_STRENGTH = "has {signed} ST when he blitzes"
    LINE_SHIFT = "may have the line of scrimmage moved {squares} either way, if his team kicks"
    BLOW = "adds {by} to either the armour or the injury roll of a player whom he floors in a block"
    FOUL_BLOW = "adds {by} to either the armour or the injury roll of his fouls"
    BLOCK_DICE = "blocks with {dice} {more} in his favour"


class Flight(Word):
    """The ways in which a rule can send the ball further."""

    BOUNCE = "a ball that meets nobody bounces {times} {more}"
    BOUNCE_SQUARES = "each bounce goes {squares} {further}"
    KICK_SQUARES = "a kick goes {squares} {further} astray"
    SCATTER = "an inaccurate pass scatters {times} {more}"
    THROW_IN_SQUARES = "a throw-in goes {squares} {further}"
    WIND = "the wind takes a kick or a stray pass {squares} one way, before it scatters"


class Course(Word):
    """The ways of the ball whose direction a rule can set."""

    BOUNCE = "bounces"
    SCATTER = "scatters"
    KICK = "deviates at a kick-off"


class Forecast(Word):
    """Which weather comes. A coach chooses for NEXT_ON_TABLE and ANY."""

    NAMED = "{name}"
    NEXT_ON_TABLE = "the owner's choice of those next to it on the table"
    ANY = "the owner's choice of any on the table"
    ROLLED = "that of a fresh roll"
    LOWER_ROW = "that of the next lower row of the table"
    HIGHER_ROW = "that of the next higher row of the table"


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


class Threshold(Code):
    """What a rule's own roll must reach."""

    NUMBER = auto()
    OVER_STAT = auto()
    AGILITY_TABLE = auto()  # With some stat in place of AG.


class Exit(Code):
    """Where a player who is removed goes. The last three line up with `Casualty`."""

    RESERVES = auto()
    CROWD = auto()
    KNOCKED_OUT = auto()
    CASUALTY = auto()
    HOSPITAL = auto()
    GRAVE = auto()


class Heading(Word):
    """Which way a rule moves the ball or a player."""

    NEAREST_PLAYER = "towards the nearest player"
    RANDOM = "in a random direction", Of.BALL | Of.PLAYER
    NEAREST_EDGE = "towards the nearest edge", Of.BALL | Of.PLAYER
    RANDOM_END = "towards an end zone drawn by lot", Of.BALL | Of.PLAYER
    RANDOM_SIDELINE = "towards a sideline drawn by lot", Of.BALL | Of.PLAYER
    RANDOM_EDGE = "towards one of the four edges, drawn by lot", Of.BALL | Of.PLAYER
    KICKERS_END_ZONE = "towards the kicking team's end zone", Of.FIXED
    RECEIVERS_END_ZONE = "towards the receiving team's end zone", Of.FIXED
    OWN_END_ZONE = "towards its own team's end zone", Of.FIXED
    OPPOSING_END_ZONE = "towards the opposing end zone", Of.FIXED
    LEFT_SIDELINE = "towards the home team's left", Of.FIXED
    RIGHT_SIDELINE = "towards the home team's right", Of.FIXED
    POINTER = "the way of the pointer", Of.FIXED
    AGAINST_POINTER = "against the way of the pointer", Of.FIXED
    DOWNWIND = "with the wind", Of.BALL | Of.PLAYER
    ONWARD = "further on his way", Of.PLAYER
    BACK = "back the way he came", Of.PLAYER
    TOWARDS_BALL = "towards the ball", Of.PLAYER
    AWAY_FROM_BALL = "away from the ball", Of.PLAYER
    TOWARDS_PLAYER = "towards the player concerned", Of.PLAYER | Of.CONCERNED
    AWAY_FROM_PLAYER = "away from the player concerned", Of.PLAYER | Of.CONCERNED
    TOWARDS_CASTER = "towards the caster", Of.PLAYER | Of.CASTER
    AWAY_FROM_CASTER = "away from the caster", Of.PLAYER | Of.CASTER


class Danger(Code):
    """What an effect threatens, for the coach to steer clear of."""

    PLAYER = auto()  # The one concerned, or what he is doing.
    BYSTANDERS = auto()  # Those who stand by the ball.
    DRIVE = auto()


class Pick(Code):
    ALL = auto()
    RANDOM = auto()
    CHOSEN = auto()
    CHEAPEST = auto()
    NEAREST = auto()


class Site(Word):
    """A square that an effect can name."""

    PLAYER = "his square"
    LEFT = "the square that he has just left"
    BALL = "the ball's square"
    TARGET = "the target square"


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
