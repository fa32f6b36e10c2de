"""The coach's part of the match record: its weights, its plan, and its scratch space."""

from enum import auto
from typing import Annotated

from sim.board.area import Area
from sim.board.geometry import COMPASS, SQUARES
from sim.board.words import MOST_ON_PITCH, SLOTS, SLOTS_IN_TEAM
from sim.machine.codes import Code
from sim.machine.records import Fixed, Record

MOST_STEPS = 16
MOST_WAYPOINTS = 1024
CAGE_SIZE = 4


class Duty(Code):
    """What a place in a formation asks of its player, in the order that they are filled."""

    HANDLER = auto()
    LINE = auto()
    RUNNER = auto()
    SUPPORT = auto()


class Place(Fixed):
    depth: int  # Squares behind the line of scrimmage.
    lane: int  # Rows from the middle.
    duty: int


class Formation(Fixed):
    places: Annotated[list[Place], MOST_ON_PITCH]  # A short-handed team leaves out the last.


class Weights(Fixed):
    """Worth is in touchdowns. `data/coach.yaml` gives the values and says what each means."""

    tempo: float
    stun: float
    removal: float
    unused_player: float
    unplayed_ball: float
    reroll: float
    apothecary: float
    sure_score: float
    out_of_reach: float
    cage_pace: float
    ground: float
    lateness: float
    reply: float
    recovery: float
    giveaway: float
    screened: float
    cage_shelter: float
    open_corner: float
    marked_corner: float
    marked_carrier: float
    wing: float
    pass_appetite: float
    safe_risk: float
    safe_approach: float
    long_shot: float
    push: float
    frees_carrier: float
    clears_path: float
    stops_receiver: float
    hunts_caster: float
    foul: float
    cage: float
    escort_lead: float
    escort_pull: float
    screen_depth: float
    screen_pull: float
    screen_width: float
    goal_side: float
    press: float
    sweeper_depth: float
    crowding: float
    sideline: float
    guard_ball: float
    mark: float
    mark_carrier: float
    mark_receiver: float
    outmuscle: float
    exposure: float
    receiver_pull: float
    caster_care: float
    in_range: float
    stand_over: float
    near_sideline: float
    last_ditch: float
    opens_route: float
    cast_threshold: float
    boon: float


class Playbook(Fixed):
    weights: Weights
    offence: Formation
    defence: Formation


class Casting(Record):
    """A spell and where it is aimed."""

    spell: int
    caster: int
    origin: int  # The caster's square.
    target: int
    square: int
    aim: int


class Plan(Record):
    """One leg of an action: a path, and then perhaps a deed."""

    player: int
    action: int  # As declared.
    deed: int  # An Action; MOVE for none.
    target: int
    square: int  # Where a bomb or a team-mate is thrown.
    goes_on: bool  # The coach wants to be asked again after this leg.
    worth: float  # What the deed is for, lost if he falls on the way.
    length: int
    walked: int
    path: Annotated[list[int], MOST_STEPS]
    casting: Casting


class Choice(Record):
    """The best option seen so far."""

    worth: float
    odds: float
    player: int
    target: int
    square: int
    deed: int


class Waypoint(Record):
    square: int
    steps: int
    previous: int
    odds: float
    odds_unaided: float  # Of arriving with the Dodge re-roll still in hand.
    leapt: bool


class Routes(Record):
    """The likeliest way to each square, dice included."""

    count: int
    waypoints: Annotated[list[Waypoint], MOST_WAYPOINTS]
    best: Annotated[list[int], SQUARES]  # A waypoint; stale unless its square agrees.
    to_beat: Annotated[list[float], SQUARES]  # The odds that a new way there must better.
    promising: Annotated[list[int], len(COMPASS)]


class Flood(Record):
    """Where a player can go without dice, after each number of steps."""

    steps: int
    marked: Area
    free: Area
    layers: Annotated[list[Area], MOST_STEPS + 1]


class Hunter(Record):
    """An opponent who might hit our carrier next turn."""

    square: int
    moves: int
    rushes: int
    open_odds: float  # Of a knock-down, where he has a clear run.
    screened_odds: float
    clear_run: Area


class Outlook(Record):
    """Who can get to a carrier: hunters of theirs, and guards of ours."""

    hunter_count: int
    hunters: Annotated[list[Hunter], SLOTS_IN_TEAM]
    guarded: Annotated[list[Area], CAGE_SIZE]  # Squares that 1, 2, 3 and 4 guards can reach.


class LineUp(Record):
    size: int
    players: Annotated[list[int], MOST_ON_PITCH]
    squares: Annotated[list[int], MOST_ON_PITCH]


class Notes(Record):
    stage: int
    ball_seen: int  # Who held the ball, or where it lay, when the turn was last thought through.
    available: int  # A mask of players who may act.
    earmarked: int  # A mask of players kept back for a later job.
    settled: int  # A mask of players whose best post has been looked for.
    attacking: bool
    contested: bool  # The ball is loose, and the opponents could get to it.
    anchor: int  # The square that the team forms around.
    receivers: int  # A mask.
    sweeper: int
    obstacles: int  # A mask of the opponents who mark our carrier's way to the end zone.
    fallen: Area  # Opponents on the ground,
    beside_fallen: Area  # and the squares next to them.
    fouler: int  # A mask.
    long_shot: int  # A mask: the blitzer who waits to try a risky run at the carrier.
    assists_fetched: int
    blitz_gain: float  # What the fall of the victim now being weighed would gain,
    blitz_loss: float  # and what the blitzer's own would lose.
    victim_worths: Annotated[list[float], SLOTS]
    choice: Choice
    helper: Choice
    ball_play: Choice
    failure: float  # What the position is worth if the ball play fails,
    reception: float  # and how much more if the receiver now being weighed catches it.
    trial: Casting
    line_up: LineUp
    routes: Routes
    flood: Flood
    outlook: Outlook
