"""The decorators that make a function the handler of a verb. Any module in this folder can use one.

In a handler's `frame`, `player` is whom the effect concerns, and `value` is the place on the stack
of the step that it may cancel. The handlers of lasting effects are in `board/effects/lasting.py`.
"""

from pitchlab.sim.board.vocabulary import Family
from pitchlab.sim.jit.handlers import Handlers

# (match, frame, effect, player), for each player named.
on_player = Handlers(Family.ON_PLAYER)
# (match, effect, side), for each team that has a player who is named.
on_team = Handlers(Family.ON_TEAM)
# (match, frame, effect, players), with a mask of all who are named.
once = Handlers(Family.ONCE)
# (match, index, player), for each player named or for NOBODY. It returns the effect that follows.
branching = Handlers(Family.BRANCHING)
