"""The order of a coach's turn."""

from enum import auto

from pitchlab.sim.jit.enums import Code


class Stage(Code):
    """The stages of a turn, in the order that the coach tries them."""

    # Plays that cannot wait.
    SURE_TOUCHDOWN = auto()
    FLAIL = auto()
    THROW_CARRIER = auto()
    EARMARK_HANDLER = auto()
    GAZE = auto()
    BOMB = auto()
    # The opening: blocks and the blitz.
    STAND_UP = auto()
    MIND = auto()
    OPENING_CAST = auto()
    BLITZ_CARRIER = auto()
    CAST = auto()
    BLOCK = auto()
    BLITZ_FREED_CARRIER = auto()
    BLITZ = auto()
    BLOCK_AGAIN = auto()
    # The middle: moves that need no dice.
    SAFE_BALL_PLAY = auto()
    STAND_THE_REST_UP = auto()
    CAGE = auto()
    BOMB_AGAIN = auto()  # A fumble now costs less.
    HELP_FOR_LATER = auto()
    EARMARK_FOULER = auto()
    POST = auto()
    # The ending: whatever may well end the turn.
    LONG_SHOT = auto()
    RISKY_BALL_PLAY = auto()
    RISKY_BLOCK = auto()
    LAST_CAST = auto()
    POST_THE_FREED = auto()
    DODGE = auto()
    FOUL = auto()
    DONE = auto()
