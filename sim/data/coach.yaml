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
  body: 0.0             # A player gone for the whole match, whatever he cost.
  ties_down: 0.0        # Marking an opponent who is within a move of the ball,
  marks_escort: 0.0     # and one who stands next to it.
  brushed_aside: 0.0    # How fast a mark loses its worth with the chance that he is floored for it.
  shared_blow: 0.0      # The share of an invited block that each other marker draws off.
  covered_risk: 0.0     # More risk that an early block may run, with a re-roll in hand.
  helps_later: 0.0      # Above 0, the least worth of a late block for which it brings an assist.
  cancels_assists: 0.0  # Above 0, it also helps a block by marking the defender's assistant.
  cherish: 0.0          # One of its own taken off hurt, beyond what that costs in this match.
  stays_down: 0.0       # How much a bad place to stand counts against getting up there.

  # Spells
  cast_threshold: 0.2   # What a cast must be worth on the first turn. It falls to nothing.
  boon: 0.004           # One step of a stat or a roll, for one player and one turn.

# Tuned by self-play, with `make tune`. Any other weight is the casual coach's.
# A list gives the weight on defence, on attack, in a scramble for the ball, and in a last stand.
strong:
  tempo: [0.0344, 0.0584, 0.0448, 0.0344]
  stun: 0.00628
  removal: [0.146, 0.468, 0.261, 0.146]
  unused_player: [0.0268, 0.0284, 0.0276, 0.0268]
  unplayed_ball: [0.632, 0.398, 0.502, 0.632]
  reroll: [0.231, 0.369, 0.292, 0.231]
  apothecary: 0.234
  sure_score: 0.954
  out_of_reach: 0.682
  cage_pace: 0.0939
  ground: 0.253
  lateness: 0.04
  reply: 0.105
  recovery: [0.0913, 0.368, 0.183, 0.0913]
  giveaway: [0.315, 0.119, 0.194, 0.315]
  screened: 0.81
  cage_shelter: 0.477
  open_corner: 1.45
  marked_corner: 0.777
  marked_carrier: 0.514
  wing: 0.0102
  safe_risk: [0.0538, 0.0605, 0.0571, 0.0538]
  safe_approach: 0.904
  long_shot: [0.00755, 0.00755, 0.00755, 0.00755]
  push: [0.0183, 0.0151, 0.0166, 0.0183]
  frees_carrier: [0.114, 0.148, 0.13, 0.114]
  clears_path: [0.00116, 0.000665, 0.000878, 0.00116]
  stops_receiver: 0.00649
  foul: 0.021
  cage: 0.033
  escort_lead: 1.02
  escort_pull: 0.00824
  screen_depth: [1.3, 1.3, 1.3, 1.3]
  screen_pull: [0.00747, 0.00747, 0.00747, 0.00747]
  screen_width: [0.00686, 0.00686, 0.00686, 0.00686]
  goal_side: [0.00565, 0.00565, 0.00565, 0.00565]
  press: 20.6
  sweeper_depth: 1.95
  crowding: [0.0108, 0.0321, 0.0186, 0.0108]
  sideline: [0.0226, 0.0404, 0.0302, 0.0226]
  guard_ball: [0.0217, 0.00667, 0.012, 0.0217]
  mark: [0.0259, 0.0475, 0.0351, 0.0259]
  mark_carrier: [0.0327, 0.0327, 0.0327, 0.0327]
  mark_receiver: [0.01, 0.01, 0.01, 0.01]
  outmuscle: [0.00934, 0.00745, 0.00834, 0.00934]
  exposure: [0.00186, 0.00354, 0.00257, 0.00186]
  receiver_pull: 0.00858
  in_range: 0.728
  stand_over: [0.00382, 0.00882, 0.0058, 0.00382]
  near_sideline: 0.00848
  last_ditch: 0.608
  opens_route: 0.0951
  pin: [0.00752, 0.00249, 0.00433, 0.00752]
  invites: [0.41, 0.225, 0.304, 0.41]
  sets_up: [0.0587, 0.0124, 0.027, 0.0587]
  gang_up: [0.00386, 0.00266, 0.0032, 0.00386]
  closes_lane: 0.03
  seals_lane: 0.355
  guards_front: 0.00729
  guards_back: 0.00397
  chase: [0.00471, 0.00874, 0.00642, 0.00471]
  frees_mate: [0.00416, 0.00687, 0.00535, 0.00416]
  hits_hard: 0.0235
  blitz_post: [0.0024, 0.0117, 0.0053, 0.0024]
  blitz_on: 1
  foul_assist: [0.0126, 0.0046, 0.00761, 0.0126]
  goal_side_rivals: 0.0161
  escorted: 0.375
  hunted: 0.0474
  protects_lead: 0.0795
  good_carrier: 0.034
  marked_receiver: 0.0242
  kept_for_cage: 2.99
  cherish: 0.25
  stays_down: 1.0
  body: 0.03
  ties_down: [0.005, 0.005, 0.005, 0.005]
  marks_escort: [0.008, 0.008, 0.008, 0.008]
  brushed_aside: 1.0
  shared_blow: 0.5
  covered_risk: [0.03, 0.03, 0.03, 0.03]
  helps_later: [0.02, 0.02, 0.02, 0.02]
  cancels_assists: 1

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
