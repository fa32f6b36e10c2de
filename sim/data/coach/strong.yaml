leanings:
  apothecary: [0.43, 0, 0, 0, 0, 0]
  barred_run: [-0.51, 0, 0, 0, 0, 0]
  blitz_on: [0.0, 0, 0, 0, 0, 0]
  blitz_post: [0.09, 0, 0, 0, 0, 0]
  blocking_fall: [0, 0, 0, 0, 0, 0]
  body: [-0.17, 0, 0, 0, 0, 0]
  boot: [0.0, 0, 0, 0, 0, 0]
  brushed_aside: [0.42, 0, 0, 0, 0, 0]
  cage: [-0.83, 0, 0, 0, 0, 0]
  cage_pace: [0.0, 0, 0, 0, 0, 0]
  cage_shelter: [0.0, 0, 0, 0, 0, 0]
  cancels_assists: [0.0, 0, 0, 0, 0, 0]
  chase: [0.45, 0, 0, 0, 0, 0]
  clears_path: [-0.31, 0, 0, 0, 0, 0]
  closes_lane: [-0.48, 0, 0, 0, 0, 0]
  contest: [0.0, 0, 0, 0, 0, 0]
  covered_risk: [0.11, 0, 0, 0, 0, 0]
  crowding: [-0.36, 0, 0, 0, 0, 0]
  dodging_fall: [0, 0, 0, 0, 0, 0]
  early_receivers: [0.0, 0, 0, 0, 0, 0]
  escort_lead: [0.22, 0, 0, 0, 0, 0]
  escort_pull: [-0.24, 0, 0, 0, 0, 0]
  escorted: [-0.46, 0, 0, 0, 0, 0]
  exposure: [-0.6, 1.1, -0.2, 0, 0, 0]
  follows_up: [-0.06, 0, 0, 0, 0, 0]
  foul: [0.0, 0, 0, 0, 0, 0]
  foul_assist: [0.37, 0, 0, 0, 0, 0]
  frees_carrier: [-0.39, 0, 0, 0, 0, 0]
  frees_mate: [0.14, 0, 0, 0, 0, 0]
  gang_help: [0.0, 0, 0, 0, 0, 0]
  gang_up: [-0.18, 0, 0, 0, 0, 0]
  gaze: [0.0, 0, 0, 0, 0, 0]
  giveaway: [0.41, 0, 0, 0, 0, 0]
  goal_side: [0.92, 0, 0, 0, 0, 0]
  goal_side_rivals: [0.09, 0, 0, 0, 0, 0]
  good_carrier: [-0.34, 0, 0, 0, 0, 0]
  ground: [-0.27, -0.15, 0, 0, 0, 0]
  guard_ball: [-0.43, 0, 0, 0, 0, 0]
  guards_back: [0.87, 0, 0, 0, 0, 0]
  guards_front: [0.01, 0, 0, 0, 0, 0]
  helps_later: [-0.33, 0, 0, 0, 0, 0]
  hits_hard: [0.56, 0, 0, 0, 0, 0]
  hunted: [0.01, 0, 0, 0, 0, 0]
  in_range: [0.0, 0, 0, 0, 0, 0]
  invites: [-0.25, 0.4, 0, 0, 0, 0]
  keeps_post: [0.01, 0, 0, 0, 0, 0]
  kept_for_cage: [0.0, 0, 0, 0, 0, 0]
  lapse: [0.0, 0, 0, 0, 0, 0]
  last_ditch: [-0.25, 0, 0, 0, 0, 0]
  last_receiver: [0, 0, 0, 0, 0, 0]
  late_pace: [0.0, 0, 0, 0, 0, 0]
  lateness: [0.48, 0, 0, 0, 0, 0]
  launches: [0.0, 0, 0, 0, 0, 0]
  long_shot: [-0.17, 0, 0, 0, 0, 0]
  mark: [-0.06, 0, 0, 0, 0, 0]
  mark_carrier: [-0.45, 0, 0, 0, 0, 0]
  mark_receiver: [-0.57, 0, 0, 0, 0, 0]
  marked_carrier: [0.0, 0, 0, 0, 0, 0]
  marked_corner: [0.0, 0, 0, 0, 0, 0]
  marked_receiver: [0.21, 0, 0, 0, 0, 0]
  marks_escort: [-0.59, 0, 0, 0, 0, 0]
  minds: [0.0, 0, 0, 0, 0, 0]
  near_sideline: [0.23, 0, 0, 0, 0, 0]
  open_corner: [0.35, 0, 0, 0, 0, 0]
  opens_cage: [0.0, 0, 0, 0, 0, 0]
  opens_route: [0.39, 0, 0, 0, 0, 0]
  opens_way: [-0.52, 0, 0, 0, 0, 0]
  out_of_reach: [0.0, 0, 0, 0, 0, 0]
  outmuscle: [-0.24, 0, 0, 0, 0, 0]
  own_injury: [0.0, -0.8, 0, 0, 0, 0]
  pass_appetite: [0.0, 0, 0, 0, 0, 0]
  pin: [0.06, 0, 0, 0, 0, 0]
  press: [0.05, 0, 0, 0, 0, 0]
  protects_lead: [0.25, 0, 0, 0, 0, 0]
  push: [-0.08, 0, 0, 0, 0, 0]
  reads_hunters: [0.0, 0, 0, 0, 0, 0]
  receiver_pull: [-0.05, 0, 0, 0, 0, 0]
  recovery: [0.0, 0, 0, 0, 0, 0]
  regains: [0.0, 0, 0, 0, 0, 0]
  removal: [0.43, 0, 0, 0, 0, 0]
  reply: [0.0, 0, 0, 0, 0, 0]
  reroll: [0.21, 0, 0, 0, 0, 0]
  running_pace: [0.0, 0, 0, 0, 0, 0]
  rushed_blitz: [0.0, 0, 0, 0, 0, 0]
  rushes_on: [0.0, 0, 0, 0, 1.2, 0]
  safe_approach: [0.0, 0, 0, 0, 0, 0]
  safe_risk: [0.0, 0, 0, 0, 0, 0]
  scoring_threat: [0.0, 0, 0, 0, 0, 0]
  screen_depth: [-0.05, 0, 0, 0, 0, 0]
  screen_pull: [-0.71, 0, 0, 0, 0, 0]
  screen_width: [-0.53, 0, 0, 0, 0, 0]
  screened: [0.0, 0, 0, 0, 0, 0]
  seals_lane: [-0.1, 0, 0, 0, 0, 0]
  second_blow: [0.03, 0, 0, 0, 0, 0]
  secures: [0.0, 0, 0, 0, 0, 0]
  sent_off: [0.0, 0, 0, 0, 0, 0]
  sets_up: [-0.21, 0, 0, 0, 0, 0]
  shared_blow: [0.23, 0, 0, 0, 0, 0]
  sideline: [-0.46, 0, 0, 0, 0, 0]
  stand_over: [0.39, 0, 0, 0, 0, 0]
  stays_down: [0.23, 0, 0, 0, 0, 0]
  stops_receiver: [-0.03, 0, 0, 0, 0, 0]
  stun: [-0.42, 0, 0, 0, 0, 0]
  sure_score: [0.0, 0, 0, 0, 0, 0]
  sweeper_depth: [-0.51, 0, 0, 0, 0, 0]
  tempo: [0.2, -0.15, 0, 0, 0, 0]
  ties_down: [-0.4, 0, 0, 0, 0, 0]
  unplayed_ball: [-0.45, 0, 0, 0, 0, 0]
  unused_player: [0.39, 0, 0, 0, 0, 0]
  wing: [0.37, 0, 0, 0, 0, 0]
leans_with: [mobility, slightness, armour, bb2020, bb2025, classic]
weights:
  apothecary: 0.0306
  barred_run: 0.721
  blitz_on: 1
  blitz_post: [0.000764, 0.00334, 0.0034, 0.000957]
  blocking_fall: 1
  body: 0.0346
  boot: 0.007
  brushed_aside: 0.884
  cage: 0.00531
  cage_pace: 0.0465
  cage_shelter: 0.948
  cancels_assists: 1
  chase: [0.0067, 0.00859, 0.00293, 0.0101]
  clears_path: [0.00233, 0.00324, 0.00906, 0.00793]
  closes_lane: 0.0207
  contest: 1
  covered_risk: [0.00975, 0.0248, 0.0102, 0.0103]
  crowding: [0.0117, 0.016, 0.025, 0.00223]
  dodging_fall: 1.4
  early_receivers: 0.35
  escort_lead: 0.411
  escort_pull: 0.00567
  escorted: 0.608
  exposure: [0.00151, 0.000685, 0.0009, 0.0024]
  follows_up: 0.00372
  foul: 0.009
  foul_assist: [0.00222, 0.00918, 0.00154, 0.00693]
  frees_carrier: [0.0264, 0.0837, 0.11, 0.0884]
  frees_mate: [0.00153, 0.00204, 0.00362, 0.00191]
  gang_help: 0.4
  gang_up: [0.00367, 0.004, 0.00447, 0.00475]
  gaze: 0.06
  giveaway: [0.39, 0.0346, 0.121, 0.264]
  goal_side: [0.00551, 0.00502, 0.0155, 0.00441]
  goal_side_rivals: 0.0171
  good_carrier: 0.153
  ground: 0.682
  guard_ball: [0.228, 0.0144, 0.0251, 0.0962]
  guards_back: 0.0112
  guards_front: 0.00935
  helps_later: [0.0535, 0.0205, 0.00751, 0.019]
  hits_hard: 0.006
  hunted: 0.0442
  in_range: 0.7
  invites: [0.03, 0.0246, 0.0765, 0.042]
  keeps_post: 0.323
  kept_for_cage: 3
  lapse: 0.02
  last_ditch: 0.406
  last_receiver: 0.1
  late_pace: 0.55
  lateness: 0.3
  launches: 0.1
  long_shot: [0.0143, 0.0102, 0.01, 0.0233]
  mark: [0.0295, 0.00568, 0.011, 0.0211]
  mark_carrier: [0.233, 0.102, 0.0491, 0.0988]
  mark_receiver: [0.00115, 0.00132, 0.00125, 0.003]
  marked_carrier: 0.264
  marked_corner: 0.695
  marked_receiver: 0.0101
  marks_escort: [0.000425, 0.00222, 0.0011, 0.00428]
  minds: 0.03
  near_sideline: 0.00207
  open_corner: 1.3
  opens_cage: 0.04
  opens_route: 0.0497
  opens_way: 0.0324
  out_of_reach: 0.601
  outmuscle: [0.00265, 0.0034, 0.00224, 0.00553]
  own_injury: 0.25
  pass_appetite: 0.005
  pin: [0.0046, 0.00231, 0.00224, 0.00486]
  press: 24.3
  protects_lead: 0.05
  push: [0.012, 0.0182, 0.0126, 0.0122]
  reads_hunters: 1
  receiver_pull: 0.00768
  recovery: [0.00213, 0.0338, 0.0149, 0.00426]
  regains: 0.3
  removal: [0.09, 0.11, 0.22, 0.07]
  reply: 0.25
  reroll: [0.145, 0.212, 0.2, 0.106]
  running_pace: 6
  rushed_blitz: 1
  rushes_on: 0.25
  safe_approach: 0.908
  safe_risk: [0.121, 0.0606, 0.0666, 0.025]
  scoring_threat: 0.12
  screen_depth: [2.45, 5.79, 2.88, 0.264]
  screen_pull: [0.00279, 0.00245, 0.00777, 0.00431]
  screen_width: [0.00409, 0.0174, 0.00486, 0.00626]
  screened: 0.555
  seals_lane: 0.441
  second_blow: 0.0966
  secures: 0.7
  sent_off: 1
  sets_up: [0.0193, 0.00221, 0.00784, 0.00987]
  shared_blow: 0.675
  sideline: [0.017, 0.0738, 0.0823, 0.0494]
  stand_over: [0.000531, 0.00235, 0.00172, 0.000865]
  stays_down: 0.912
  stops_receiver: 0.0323
  stun: 0.00439
  sure_score: 0.989
  sweeper_depth: 2.02
  tempo: [0.0509, 0.0608, 0.0328, 0.018]
  ties_down: [0.00169, 0.0389, 0.0069, 0.00357]
  unplayed_ball: [2.68, 0.184, 0.215, 0.257]
  unused_player: [0.0252, 0.0166, 0.0127, 0.00709]
  wing: 0.00142
