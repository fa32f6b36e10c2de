# What each of the coach's weights means, and the casual coach's value, which is set by judgement.
# Worth is in touchdowns. Nothing here depends on a race or a rule.
weights:
  # Players and the turn
  tempo: 0.02           # A player on the ground, even unhurt.
  stun: 0.02            # A stunned one, beyond that.
  removal: 0.25         # A 70k player gone for the whole match.
  unused_player: 0.008  # Each action that a turnover wastes.
  late_player: 0.008    # Each that it wastes once the moves with no dice are made.
  unplayed_ball: 0.12   # A turnover before the carrier has moved, or the ball is picked up.
  reroll: 0.13          # A last re-roll, with the whole half to come.
  dodging_fall: 1.0     # How much a player's own fall counts against dodging to a better post.
  blocking_fall: 1.0    # And against throwing a block.
  bite: 1.0             # How much a team-mate who is bitten or mauled counts.
  apothecary: 1.4       # The price, in 70k players, that earns the apothecary on the first turn.

  # The drive
  sure_score: 0.92      # The chance of scoring for a safe carrier next to the line.
  out_of_reach: 0.4     # What is left of it if he cannot run the distance in time.
  cage_pace: 0.55       # The share of his move that a carrier makes in a contested turn.
  ground: 0.3           # How the chance falls with distance over pace,
  lateness: 0.7         # and how much faster once time is short.
  late_pace: 0.55       # The share of his move that counts towards being in time.
  reply: 0.25           # The opponent's chance of a reply, given the time.
  recovery: 0.4         # The share of our chance that outlives a dropped ball,
  giveaway: 0.4         # and the share of theirs that it gives them.
  regains: 0.5          # The chance of getting back a pass that goes astray,
  contest: 1.0          # and how fast that falls with each opponent who could walk up to it.

  # The carrier's safety
  screened: 0.6         # What is left of a hunter's odds if he must go through a screen.
  cage_shelter: 0.8     # The share of the threat that a full cage stops,
  open_corner: 0.9      # and how fast that falls with each gap.
  marked_corner: 0.3    # A marked corner counts as this much of a gap.
  marked_carrier: 0.6   # The least threat to a carrier who ends in a tackle zone.
  wing: 0.04            # Added threat for each row nearer the sideline than three.
  pass_appetite: 0.0    # Added to the worth of a completion, as people add the experience for it.

  # Blocks and fouls
  safe_risk: 0.12       # The most that an early block may risk a turnover.
  safe_approach: 0.75   # The least odds of reaching their carrier, for a blitz made early.
  long_shot: 0.1        # What a riskier one must be worth, to keep the blitz for it.
  push: 0.003           # A push, and each small reason to prefer a square for it.
  frees_carrier: 0.1    # Flooring an opponent who marks our carrier or a loose ball.
  clears_path: 0.02     # Flooring one in our carrier's way, or beside theirs.
  stops_receiver: 0.03  # Flooring one who could score next turn.
  foul: 0.012           # The least that a foul must gain.
  sent_off: 1.0         # The share that it counts of losing the fouler.
  gaze: 0.008           # The least that a gaze must gain.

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
  early_receivers: 0.6  # Receivers sent with time in hand, and as many again for four nimble players.
  running_pace: 6.0     # If the carrier must make more squares a turn than this, two are sent.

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
  steady_carrier: 0.0   # The share of the ball's worth lost for the chance that a trait stops him.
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
  rushes_on: 0.0        # How much a better post counts against the risk of rushing to it.
  rushed_blitz: 0.0     # Above 0, any blitz may take a rush, and not only one at their carrier.
  secures: 0.0          # How much more a ball is worth for being secured than for being run on.
  scoring_threat: 0.0   # A receiver in range of the end zone, with one turn to come.
  last_receiver: 0.0    # Marking or flooring one of theirs, when only a pass to him could score.
  gang_help: 0.0        # The share of a block's gain that counts, for each further assist it waits for.
  minds: 0.0            # Being the team-mate beside a Really Stupid player.
  launches: 0.0         # A thrower beside a small carrier who cannot run the distance in time.
  opens_cage: 0.0       # Gazing at their carrier or one beside him, with the blitz still to come.
  boot: 0.0             # Breaking armour with a foul, for the turn that the victim loses.
