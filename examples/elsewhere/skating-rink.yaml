# The ball bounces twice as far, and whoever goes down skids.
format: 2
rules:
  - id: skating-rink
    name: Skating Rink
    kind: stadium
    edition: bb2020
    effects:
      - extra: bounce-squares
      - {when: knocked-down, move: player, heading: random}
    rulings:
      - He skids once he has dropped any ball, and before his armour roll. If he skids into the
        crowd, its injury roll is the only one.
