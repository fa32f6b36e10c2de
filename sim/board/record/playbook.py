"""What a coach brings to a match: its weights and its formations."""

from enum import auto
from typing import Annotated

from pitchlab.sim.board.game import MAX_ON_PITCH
from pitchlab.sim.jit.enums import Code
from pitchlab.sim.jit.records import Fixed


class Duty(Code):
    """What a place in a formation asks of its player, in the order that they are filled."""

    THROWER = auto()  # Of a team-mate,
    FLYER = auto()  # and the one whom he throws.
    HANDLER = auto()
    LINE = auto()
    RUNNER = auto()
    SUPPORT = auto()


class Stance(Code):
    """The situations for which a coach can have different weights."""

    DEFENCE = auto()
    ATTACK = auto()
    SCRAMBLE = auto()  # The ball is loose, and the opponents could get to it.
    LAST_STAND = auto()  # Their carrier could score in his next move.


STANCE_COUNT = len(Stance)
MAX_APPROACHES = 12


class Place(Fixed):
    depth: int  # Squares behind the line of scrimmage.
    lane: int  # Rows from the middle.
    duty: int


class Formation(Fixed):
    places: Annotated[list[Place], MAX_ON_PITCH]  # A short-handed team leaves out the last.


class Weights(Fixed):
    """Worth is in touchdowns. `data/coach/casual.yaml` says what each weight means."""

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
    marked_receiver: float
    outmuscle: float
    exposure: float
    receiver_pull: float
    in_range: float
    stand_over: float
    near_sideline: float
    last_ditch: float
    opens_route: float
    pin: float
    invites: float
    sets_up: float
    gang_up: float
    closes_lane: float
    seals_lane: float
    guards_front: float
    guards_back: float
    chase: float
    frees_mate: float
    hits_hard: float
    blitz_post: float
    blitz_on: float
    foul_assist: float
    goal_side_rivals: float
    escorted: float
    hunted: float
    protects_lead: float
    good_carrier: float
    body: float
    ties_down: float
    marks_escort: float
    brushed_aside: float
    shared_blow: float
    covered_risk: float
    helps_later: float
    cancels_assists: float
    own_injury: float
    stays_down: float
    second_blow: float
    follows_up: float
    keeps_post: float
    reads_hunters: float
    opens_way: float
    barred_run: float
    kept_for_cage: float
    rushes_on: float
    rushed_blitz: float
    secures: float
    dodging_fall: float
    blocking_fall: float
    last_receiver: float
    late_pace: float
    regains: float
    contest: float
    scoring_threat: float
    early_receivers: float
    running_pace: float
    gang_help: float
    minds: float
    launches: float
    gaze: float
    opens_cage: float
    boot: float
    sent_off: float
    late_player: float
    steady_carrier: float
    bite: float


class Playbook(Fixed):
    # By Stance: the usual weights, and then each other approach that the coach can try for a turn.
    stances: Annotated[list[Weights], STANCE_COUNT * MAX_APPROACHES]
    approaches: int  # How many of those others he has.
    offence: Formation
    defence: Formation
    one_turn: Formation  # To score from the kick-off by throwing a team-mate.
    blind: bool  # He plans as if the stadium had no rules: a yardstick for reading them.
