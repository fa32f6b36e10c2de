# The rules that checks/pitches.py and checks/flips.py measure with.
format: 2
rules:
  # It changes matches but not their odds, so it must favour no race.
  - id: placebo-pitch
    kind: pitch
    edition: bb2020
    effects:
      - redraw: [dodge, armour]

  # The first half is as it would have been, and the final tallies are those of half-time.
  - id: empty-second-half
    kind: general
    edition: bb2020
    effects:
      - {if: {half: 2}, forbid: set-up}
