# Why an official inducement may measure `low` (under half its price) or `high` (over twice it), and
# whether the `coach` or the official `price` is the likelier cause. The realism page shows a note
# only beside a figure that is off in that way. These are mechanisms, so they hold no result.
inducement/wizard:
  low:
    cause: coach
    why: >-
      People keep a wizard for the turn that decides the match, and place their players for it. The
      coach keeps him for a good chance, but does not move its team to make one.
  high: &unfeared
    cause: coach
    why: The opposing coach does not guard against a card that has yet to be played, as a person would.
inducement/extra-reroll:
  low:
    cause: price
    why: >-
      A re-roll for the roster costs 50k to 70k, and such purchases help to set the gold rate. The
      inducement costs up to twice that for the same thing, and these teams have some already.
  high:
    cause: coach
    why: A coach that takes needless risks gets more from a re-roll than a careful one does.
inducement/keg:
  low:
    cause: price
    why: >-
      No coach has a choice to make. It turns one recovery roll in six, and only after a
      knock-out, for a player who then has part of a match left.
  high:
    cause: coach
    why: It needs no choice, so only a coach that suffers too many knock-outs could overrate it.
inducement/bribe:
  low:
    cause: price
    why: >-
      Its price suits a team with a secret weapon or a Dirty Player, and the six standard teams have neither.
      The coach fouls more while it holds one, but it saves at most one sending-off.
  high:
    cause: coach
    why: The opposing coach does not shield a fallen player from a team that can foul freely.
inducement/weather-mage:
  low:
    cause: price
    why: >-
      The weather binds both teams, the roll seldom comes near a bad one, and the change may last only
      a turn each.
  high: *unfeared
inducement/wandering-apothecary: &apothecary
  low:
    cause: price
    why: >-
      The price also buys what no match counts, which is a player kept alive or whole for the
      season. The wandering one costs twice what the team's own does, for the same work.
  high:
    cause: coach
    why: The coach spends him to win this match, where a person keeps him for a death or a lasting injury.
inducement/team-apothecary: *apothecary
inducement/prayer:
  low:
    cause: price
    why: Four results of sixteen give only Star Player Points, which no match counts.
  high:
    cause: price
    why: It is priced as small change, yet some results give a whole skill, which costs more.
skill/block: &general
  low:
    cause: coach
    why: The coach gives it to its dearest player who lacks it, who may not be the one who needs it.
  high:
    cause: price
    why: >-
      Skills share one or two list prices, however much they do, and gold here is what a
      random player gets from a common skill. This one goes to the dearest player who lacks it.
skill/dodge: *general
skill/guard: *general
skill/mighty-blow: *general
skill/tackle:
  low:
    cause: price
    why: It acts only against Dodge, which few players of the six standard teams have.
  high:
    cause: coach
    why: The opposing coach does not keep its dodgers away from him, as a person would.
