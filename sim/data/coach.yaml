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
  own_injury: 0.0       # One of its own taken off hurt, beyond what that costs in this match.
  stays_down: 0.0       # How much a bad place to stand counts against getting up there.
  second_blow: 0.0      # Pushing an opponent to where another of ours can block him.
  follows_up: 0.0       # Following up, for its own sake.
  keeps_post: 0.0       # How much the post that a helper leaves counts against his assist.
  reads_hunters: 0.0    # Above 0, it guards only the approaches that an opponent could get to.
  opens_way: 0.0        # Flooring one who marks our carrier's way on, at any other time.
  barred_run: 0.0       # The share of a receiver's run that is lost if it takes dodges.
  frail_contact: 0.0    # The cost of inviting a block, for a player who breaks easily,
  frail_fall: 0.0       # and of any fall of his.
  rushes_on: 0.0        # How much a better post counts against the risk of rushing to it.
  rushed_blitz: 0.0     # Above 0, any blitz may take a rush, and not only one at their carrier.
  secures: 0.0          # How much more a ball is worth for being secured than for being run on.

# Tuned by self-play, with `make tune`, and then made keener to block and more careful of its
# players and the ball, as `docs/game.md` explains. Any other weight is the casual coach's.
# A list gives the weight on defence, on attack, in a scramble for the ball, and in a last stand.
strong:
  tempo: [0.0509, 0.0608, 0.0328, 0.018]
  stun: 0.00439
  removal: [0.119, 0.142, 0.301, 0.0955]
  unused_player: [0.0252, 0.0166, 0.0127, 0.00709]
  unplayed_ball: [2.68, 0.184, 0.215, 0.257]
  reroll: [0.145, 0.212, 0.2, 0.106]
  apothecary: 0.0306
  sure_score: 0.989
  out_of_reach: 0.601
  cage_pace: 0.0465
  ground: 0.682
  lateness: 0.0165
  reply: 0.25
  recovery: [0.00213, 0.0338, 0.0149, 0.00426]
  giveaway: [0.39, 0.0346, 0.121, 0.264]
  screened: 0.555
  cage_shelter: 0.948
  open_corner: 1.3
  marked_corner: 0.695
  marked_carrier: 0.264
  wing: 0.00142
  safe_risk: [0.121, 0.0606, 0.0666, 0.025]
  safe_approach: 0.908
  long_shot: [0.0143, 0.0102, 0.01, 0.0233]
  push: [0.012, 0.0182, 0.0126, 0.0122]
  frees_carrier: [0.0264, 0.0837, 0.11, 0.0884]
  clears_path: [0.00233, 0.00324, 0.00906, 0.00793]
  stops_receiver: 0.0323
  foul: 0.0111
  cage: 0.00531
  escort_lead: 0.411
  escort_pull: 0.00567
  screen_depth: [2.45, 5.79, 2.88, 0.264]
  screen_pull: [0.00279, 0.00245, 0.00777, 0.00431]
  screen_width: [0.00409, 0.0174, 0.00486, 0.00626]
  goal_side: [0.00551, 0.00502, 0.0155, 0.00441]
  press: 24.3
  sweeper_depth: 2.02
  crowding: [0.0117, 0.016, 0.025, 0.00223]
  sideline: [0.017, 0.0738, 0.0823, 0.0494]
  guard_ball: [0.228, 0.0144, 0.0251, 0.0962]
  mark: [0.0295, 0.00568, 0.011, 0.0211]
  mark_carrier: [0.233, 0.102, 0.0491, 0.0988]
  mark_receiver: [0.00115, 0.00132, 0.00125, 0.003]
  outmuscle: [0.00265, 0.0034, 0.00224, 0.00553]
  exposure: [0.00151, 0.000685, 0.0009, 0.0024]
  receiver_pull: 0.00768
  in_range: 0.7
  stand_over: [0.000531, 0.00235, 0.00172, 0.000865]
  near_sideline: 0.00207
  last_ditch: 0.406
  opens_route: 0.0497
  pin: [0.0046, 0.00231, 0.00224, 0.00486]
  invites: [0.03, 0.0246, 0.0765, 0.042]
  sets_up: [0.0193, 0.00221, 0.00784, 0.00987]
  gang_up: [0.00367, 0.004, 0.00447, 0.00475]
  closes_lane: 0.0207
  seals_lane: 0.441
  guards_front: 0.00935
  guards_back: 0.0112
  chase: [0.0067, 0.00859, 0.00293, 0.0101]
  frees_mate: [0.00153, 0.00204, 0.00362, 0.00191]
  hits_hard: 0.01
  blitz_post: [0.000764, 0.00334, 0.0034, 0.000957]
  blitz_on: 1
  foul_assist: [0.00222, 0.00918, 0.00154, 0.00693]
  goal_side_rivals: 0.0171
  escorted: 0.608
  hunted: 0.0442
  protects_lead: 0.05
  good_carrier: 0.153
  marked_receiver: 0.0101
  kept_for_cage: 3
  own_injury: 1.1
  stays_down: 0.912
  body: 0.0346
  ties_down: [0.00169, 0.0389, 0.0069, 0.00357]
  marks_escort: [0.000425, 0.00222, 0.0011, 0.00428]
  brushed_aside: 0.884
  shared_blow: 0.675
  covered_risk: [0.00975, 0.0248, 0.0102, 0.0103]
  helps_later: [0.0535, 0.0205, 0.00751, 0.019]
  cancels_assists: 1
  second_blow: 0.0966
  follows_up: 0.00372
  keeps_post: 0.323
  reads_hunters: 1
  opens_way: 0.0324
  barred_run: 0.721
  frail_contact: 7
  frail_fall: 3

# Where the strong coach plays an edition differently. `docs/game.md` says why.
editions:
  bb2025:
    rushes_on: 1
    rushed_blitz: 1
    secures: 0.5

# Tuned with those. A weight of the strong coach is multiplied by e to the power of this times the
# team's style, which runs from -1.5 for the slowest and clumsiest to +1.5 for the most mobile.
style:
  tempo: 0.20
  stun: -0.42
  removal: 0.43
  unused_player: 0.39
  unplayed_ball: -0.45
  reroll: 0.21
  apothecary: 0.43
  ground: -0.27
  lateness: 0.48
  giveaway: 0.41
  open_corner: 0.35
  wing: 0.37
  long_shot: -0.17
  push: -0.08
  frees_carrier: -0.39
  clears_path: -0.31
  stops_receiver: -0.03
  cage: -0.83
  escort_lead: 0.22
  escort_pull: -0.24
  screen_depth: -0.05
  screen_pull: -0.71
  screen_width: -0.53
  goal_side: 0.92
  press: 0.05
  sweeper_depth: -0.51
  crowding: -0.36
  sideline: -0.46
  guard_ball: -0.43
  mark: -0.06
  mark_carrier: -0.45
  mark_receiver: -0.57
  marked_receiver: 0.21
  outmuscle: -0.24
  exposure: -0.60
  receiver_pull: -0.05
  stand_over: 0.39
  near_sideline: 0.23
  last_ditch: -0.25
  opens_route: 0.39
  pin: 0.06
  invites: -0.25
  sets_up: -0.21
  gang_up: -0.18
  closes_lane: -0.48
  seals_lane: -0.10
  guards_front: 0.01
  guards_back: 0.87
  chase: 0.45
  frees_mate: 0.14
  hits_hard: 0.56
  blitz_post: 0.09
  foul_assist: 0.37
  goal_side_rivals: 0.09
  escorted: -0.46
  hunted: 0.01
  protects_lead: 0.25
  good_carrier: -0.34
  body: -0.17
  ties_down: -0.40
  marks_escort: -0.59
  brushed_aside: 0.42
  shared_blow: 0.23
  covered_risk: 0.11
  helps_later: -0.33
  stays_down: 0.23
  second_blow: 0.03
  follows_up: -0.06
  keeps_post: 0.01
  opens_way: -0.52
  barred_run: -0.51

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
