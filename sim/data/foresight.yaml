# How hard a coach looks ahead. A try plays one answer out on a copy of the match. Tries come in
# pairs with opposite dice, so the counts are even.
quick_tries: 2      # For each candidate use of a spell or a card, at a quick look.
sifting_tries: 4    # The same at a careful one. The best third get twice as many.
careful_tries: 12   # To measure the best of them, on fresh dice.
rollouts: 4         # Tries of a close call that are played through whole turns.
glance_weight: 6    # The tries that stop at the next action count as so many of those.
scouting_stride: 2  # A scout looks in one turn of so many.
recurrence: 0.5     # The odds that the real match offers a chance that the scout found.
turn_tries: 2       # For each of the expert's approaches to a turn.
usual_lead: 0.005   # What another approach must gain over his usual one, in expected score.

# These are for a price's forks, and change no match. A match with magic takes long, and few of its
# turns matter, so those are forked again and again.
cast_forks: 6       # From each cast or card on. A multiple of 6 has each casting roll alike.
cast_turns: 3       # The turns that each of those goes on for, after that of the cast.
lasting_forks: 2    # For each later turn in which the spell lasts.
lasting_turns: 0
