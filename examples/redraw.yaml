# A second placebo. It changes matches but not their odds, so its interval must cover zero.
format: 2
rules:
  - id: redraw
    name: Thrown Again
    kind: stadium
    effects:
      - redraw: [dodge, armour]
        for: owner
