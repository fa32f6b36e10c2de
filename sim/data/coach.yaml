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
  second_blow: 0.0      # Pushing an opponent to where another of ours can block him.
  follows_up: 0.0       # Following up, for its own sake.
  keeps_post: 0.0       # How much the post that a helper leaves counts against his assist.
  reads_hunters: 0.0    # Above 0, it guards only the approaches that an opponent could get to.
  opens_way: 0.0        # Flooring one who marks our carrier's way on, at any other time.
  barred_run: 0.0       # The share of a receiver's run that is lost if it takes dodges.
  shies: 0.0            # The cost of inviting a block, for a player who breaks easily.

  # Spells
  cast_threshold: 0.2   # What a cast must be worth on the first turn. It falls to nothing.
  boon: 0.004           # One step of a stat or a roll, for one player and one turn.

# Tuned by self-play, with `make tune`. Any other weight is the casual coach's.
# A list gives the weight on defence, on attack, in a scramble for the ball, and in a last stand.
strong:
  tempo: [0.0431, 0.0681, 0.0493, 0.0156]
  stun: 0.00964
  removal: [0.108, 0.157, 0.123, 0.254]
  unused_player: [0.0311, 0.0276, 0.0287, 0.0205]
  unplayed_ball: [1.09, 0.207, 0.266, 0.564]
  reroll: [0.205, 0.327, 0.264, 0.17]
  apothecary: 0.0585
  sure_score: 0.979
  out_of_reach: 0.806
  cage_pace: 0.053
  ground: 0.482
  lateness: 0.0181
  reply: 0.144
  recovery: [0.0187, 0.297, 0.0932, 0.0261]
  giveaway: [0.457, 0.0753, 0.135, 0.324]
  screened: 0.855
  cage_shelter: 0.802
  open_corner: 1.02
  marked_corner: 0.684
  marked_carrier: 0.55
  wing: 0.00522
  safe_risk: [0.0544, 0.0277, 0.0373, 0.0382]
  safe_approach: 0.891
  long_shot: [0.00473, 0.00956, 0.00814, 0.00798]
  push: [0.0114, 0.0184, 0.0155, 0.0324]
  frees_carrier: [0.0228, 0.0935, 0.0775, 0.0811]
  clears_path: [0.0013, 0.000891, 0.00155, 0.00137]
  stops_receiver: 0.0101
  foul: 0.017
  cage: 0.02
  escort_lead: 0.969
  escort_pull: 0.00819
  screen_depth: [2.45, 6.64, 3.98, 1.48]
  screen_pull: [0.00684, 0.00407, 0.00881, 0.00777]
  screen_width: [0.00844, 0.0238, 0.00802, 0.00714]
  goal_side: [0.00254, 0.00357, 0.0113, 0.00377]
  press: 47.6
  sweeper_depth: 2.36
  crowding: [0.013, 0.0235, 0.0269, 0.00508]
  sideline: [0.0218, 0.0951, 0.102, 0.0337]
  guard_ball: [0.0557, 0.0132, 0.0161, 0.0367]
  mark: [0.0315, 0.0121, 0.0178, 0.0298]
  mark_carrier: [0.0656, 0.0766, 0.0316, 0.022]
  mark_receiver: [0.00823, 0.00959, 0.00683, 0.00605]
  outmuscle: [0.00914, 0.0155, 0.0109, 0.0121]
  exposure: [0.00176, 0.000964, 0.00145, 0.00328]
  receiver_pull: 0.00848
  in_range: 0.507
  stand_over: [0.00191, 0.00546, 0.00566, 0.00323]
  near_sideline: 0.00375
  last_ditch: 0.431
  opens_route: 0.11
  pin: [0.00532, 0.00457, 0.00461, 0.0116]
  invites: [0.195, 0.141, 0.277, 0.183]
  sets_up: [0.0384, 0.00589, 0.012, 0.0291]
  gang_up: [0.00492, 0.00706, 0.00437, 0.00535]
  closes_lane: 0.0306
  seals_lane: 0.401
  guards_front: 0.0053
  guards_back: 0.00951
  chase: [0.00514, 0.00364, 0.00264, 0.00379]
  frees_mate: [0.00165, 0.00357, 0.00604, 0.00212]
  hits_hard: 0.0082
  blitz_post: [0.0015, 0.00436, 0.00359, 0.0014]
  blitz_on: 1
  foul_assist: [0.00999, 0.00873, 0.00849, 0.0239]
  goal_side_rivals: 0.0201
  escorted: 0.269
  hunted: 0.043
  protects_lead: 0.167
  good_carrier: 0.114
  marked_receiver: 0.0101
  kept_for_cage: 3.93
  cherish: 0.0711
  stays_down: 0.358
  body: 0.0578
  ties_down: [0.00101, 0.0139, 0.00612, 0.00242]
  marks_escort: [0.0018, 0.00918, 0.00668, 0.00696]
  brushed_aside: 0.865
  shared_blow: 0.36
  covered_risk: [0.0174, 0.075, 0.0474, 0.0297]
  helps_later: [0.133, 0.035, 0.0128, 0.0733]
  cancels_assists: 1
  second_blow: 0.03
  follows_up: 0.002
  keeps_post: 0.3
  reads_hunters: 1
  opens_way: 0.02
  barred_run: 0.3
  shies: 0.5

# Tuned with those. A weight of the strong coach is multiplied by e to the power of this times the
# team's style, which runs from -1.5 for the slowest and clumsiest to +1.5 for the most mobile.
style:
  mark: 0.0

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
