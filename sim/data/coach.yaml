# How the simulated coach plays. Worth is in touchdowns. Nothing here depends on a race or a rule.

# Set by judgement.
casual:
  # Players and the turn
  tempo: 0.02           # A player on the ground, even unhurt.
  stun: 0.02            # A stunned one, beyond that.
  removal: 0.25         # A 70k player gone for the whole match.
  unused_player: 0.008  # Each action that a turnover wastes.
  unplayed_ball: 0.12   # A turnover before the carrier has moved, or the ball is picked up.
  reroll: 0.13          # A last re-roll, with the whole half to come.
  apothecary: 1.4       # The price, in 70k players, that earns the apothecary on the first turn.

  # The drive
  sure_score: 0.92      # The chance of scoring for a safe carrier next to the line.
  out_of_reach: 0.4     # What is left of it if he cannot run the distance in time.
  cage_pace: 0.55       # The share of his move that a carrier makes in a contested turn.
  ground: 0.3           # How the chance falls with distance over pace,
  lateness: 0.7         # and how much faster once time is short.
  reply: 0.25           # The opponent's chance of a reply, given the time.
  recovery: 0.4         # The share of our chance that outlives a dropped ball,
  giveaway: 0.4         # and the share of theirs that it gives them.

  # The carrier's safety
  screened: 0.6         # What is left of a hunter's odds if he must go through a screen.
  cage_shelter: 0.8     # The share of the threat that a full cage stops,
  open_corner: 0.9      # and how fast that falls with each gap.
  marked_corner: 0.3    # A marked corner counts as this much of a gap.
  marked_carrier: 0.6   # The least threat to a carrier who ends in a tackle zone.
  wing: 0.04            # Added threat for each row nearer the sideline than three.
  pass_appetite: 0.0    # Added to the worth of any pass or hand-off.

  # Blocks and fouls
  safe_risk: 0.12       # The most that an early block may risk a turnover.
  safe_approach: 0.75   # The least odds of reaching their carrier, for a blitz made early.
  long_shot: 0.1        # What a riskier one must be worth, to keep the blitz for it.
  push: 0.003           # A push, and each small reason to prefer a square for it.
  frees_carrier: 0.1    # Flooring an opponent who marks our carrier or a loose ball.
  clears_path: 0.02     # Flooring one in our carrier's way, or beside theirs.
  stops_receiver: 0.03  # Flooring one who could score next turn.
  hunts_caster: 0.05    # Removing a caster who has a cast left.
  foul: 0.012           # The least that a foul must gain.

  # Where to stand
  cage: 0.05            # A corner of the cage.
  kept_for_cage: 2.0    # Free players who bring no assists while we have the ball.
  escort_lead: 2.0      # Squares ahead of the ball for the other escorts,
  escort_pull: 0.005    # and the cost of each square off that.
  screen_depth: 3.0     # Squares goal-side of the ball for the screen,
  screen_pull: 0.005    # the cost of each square off that,
  screen_width: 0.003   # and of each row wide of the ball.
  goal_side: 0.015      # The cost of not being goal-side at all.
  press: 4.0            # How far into their half the defence follows the ball.
  sweeper_depth: 7.0    # Squares goal-side for the sweeper.
  crowding: 0.005       # The cost of each neighbouring team-mate.
  sideline: 0.03        # The cost of standing next to the crowd.
  guard_ball: 0.04      # A tackle zone on a contested ball.
  mark: 0.016           # A tackle zone on an unmarked opponent,
  mark_carrier: 0.05    # more on their carrier,
  mark_receiver: 0.025  # and more on one who could score next turn.
  marked_receiver: 0.05 # The cost of each tackle zone on a receiver of our own.
  outmuscle: 0.008      # Marking a weaker opponent.
  exposure: 0.004       # The cost of inviting a block, for each point of frailty.
  receiver_pull: 0.008  # The cost of each square that a receiver is out of scoring range.
  caster_care: 0.02     # The cost of being marked, for a caster with a cast left.

  # Plans that the casual coach does not know
  in_range: 0.0         # The least chance of scoring for a safe carrier who could walk in.
  stand_over: 0.0       # Standing next to an opponent who is down.
  near_sideline: 0.0    # The cost of standing one square from the sideline.
  last_ditch: 0.0       # Marking a carrier who could score next turn, by dodges and rushes too.
  opens_route: 0.0      # Flooring one who marks our way in, when it is time to score.
  pin: 0.0              # Marking an opponent, for each point by which he is a poor dodger.
  invites: 0.0          # The share that it counts of the harm from a block that it invites.
  sets_up: 0.0          # Standing where he could floor an opponent next turn.
  gang_up: 0.0          # Being the second to mark an opponent.
  closes_lane: 0.0      # Closing a column to their carrier, for each square that it denies him,
  seals_lane: 0.0       # and more if he could walk in through it.
  guards_front: 0.0     # Covering a square through which they could come at our ball,
  guards_back: 0.0      # and one of those behind it.
  chase: 0.0            # The cost of each column by which he is out of reach of the ball.
  frees_mate: 0.0       # Flooring an opponent, for each of our players next to him.
  hits_hard: 0.0        # Flooring him with Mighty Blow or Claw.
  blitz_post: 0.0       # The cost of each square by which a blitz takes him away from the play.
  blitz_on: 0.0         # Above 0, a block is made as the blitz when nobody is free to make one.
  foul_assist: 0.0      # Standing where he assists the turn's foul.
  goal_side_rivals: 0.0 # The share of the chance of scoring that each opponent ahead takes away.
  escorted: 0.0         # The share of the threat that each guard who can keep up takes away.
  hunted: 0.0           # Added threat for each opponent with a clear walk to our carrier.
  protects_lead: 0.0    # More of their chance that a dropped ball gives, when we lead late on.
  good_carrier: 0.0     # The share of the ball's worth lost for each way in which he is easily floored.

  # Spells
  cast_threshold: 0.2   # What a cast must be worth on the first turn. It falls to nothing.
  boon: 0.004           # One step of a stat or a roll, for one player and one turn.

# Tuned by self-play, with `make tune`. Any other weight is the casual coach's.
# A pair gives the weight on defence, and then on attack.
strong:
  tempo: [0.0504, 0.0504]
  stun: 0.00574
  removal: [0.374, 0.374]
  unused_player: [0.0235, 0.0235]
  unplayed_ball: [0.337, 0.337]
  reroll: [0.245, 0.245]
  apothecary: 0.248
  sure_score: 0.938
  out_of_reach: 0.811
  cage_pace: 0.272
  ground: 0.229
  lateness: 0.145
  reply: 0.238
  recovery: [0.314, 0.314]
  giveaway: [0.151, 0.151]
  screened: 0.801
  cage_shelter: 0.747
  open_corner: 2.11
  marked_corner: 0.646
  marked_carrier: 0.516
  wing: 0.0305
  safe_risk: [0.0453, 0.0453]
  safe_approach: 0.898
  long_shot: 0.0112
  push: [0.0275, 0.0275]
  frees_carrier: [0.0652, 0.0652]
  clears_path: [0.0037, 0.0037]
  stops_receiver: 0.00431
  foul: [0.0245, 0.0245]
  cage: 0.0884
  escort_lead: 2.59
  escort_pull: 0.00953
  screen_depth: 3.23
  screen_pull: 0.00545
  screen_width: 0.00647
  goal_side: 0.00216
  press: 12
  sweeper_depth: 1.87
  crowding: [0.0193, 0.0193]
  sideline: [0.0457, 0.0457]
  guard_ball: [0.0206, 0.0206]
  mark: [0.0549, 0.0549]
  mark_carrier: 0.0321
  mark_receiver: 0.0113
  outmuscle: [0.00641, 0.00641]
  exposure: [0.003, 0.003]
  receiver_pull: 0.0123
  in_range: 0.822
  stand_over: [0.00842, 0.00842]
  near_sideline: 0.00503
  last_ditch: 0.46
  opens_route: 0.05
  pin: [0.004, 0.004]
  invites: [0.4, 0.4]
  sets_up: [0.02, 0.02]
  gang_up: [0.008, 0.008]
  closes_lane: 0.015
  seals_lane: 0.1
  guards_front: 0.006
  guards_back: 0.003
  chase: [0.004, 0.004]
  frees_mate: [0.008, 0.008]
  hits_hard: 0.015
  blitz_post: [0.004, 0.004]
  blitz_on: 1
  foul_assist: [0.015, 0.015]
  goal_side_rivals: 0.015
  escorted: 0.08
  hunted: 0.015
  protects_lead: 0.15
  good_carrier: 0.03
  marked_receiver: 0.03
  kept_for_cage: 2.5

# A place is [squares behind the line, rows from the middle, duty]. The first three are on the
# line, and a short-handed team leaves out the last.
offence:
  - [0, 0, line]
  - [0, -1, line]
  - [0, 1, line]
  - [7, 0, handler]
  - [0, 2, support]
  - [0, -2, support]
  - [1, -4, runner]
  - [1, 4, runner]
  - [4, 1, runner]
  - [1, -3, support]
  - [1, 3, support]
defence:
  - [0, 0, line]
  - [0, -1, line]
  - [0, 1, line]
  - [2, -2, support]
  - [2, 2, support]
  - [2, -5, support]
  - [2, 5, support]
  - [3, -2, runner]
  - [3, 2, runner]
  - [3, -5, runner]
  - [3, 5, runner]
