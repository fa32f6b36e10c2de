# A pitch with two sides. Change what you like: after a `#` comes a comment, and the spaces that
# start a line matter. `pitchlab rules FILE` checks this file, and reads it back in English.
format: 2
rules:
  - id: my-pitch                # What commands call it.
    name: My Pitch              # What reports call it.
    kind: pitch                 # Nobody owns it, so it has no price. It changes who wins, and how.
    edition: bb2020             # Or classic, or bb2025.
    sides: [firm, churned]      # It starts on the first.
    effects:                    # Each dash starts an effect.
      - if: {state: firm}       # While it is on that side.
        modify: armour          # Or dodge, rush, pass, catch, pick-up, injury, or a [list, of, them].
        by: +1
      - when: half-time         # What turns it over.
        if: {touchdowns: 1+}    # Or casualties. Leave this line out to turn it over every time.
        switch: churned
      - if: {state: churned}
        change: MA              # Or ST, AG or AV.
        by: -1
        minimum: 3
      # Some others. Take away the `#` and one space to use one.
      # - {if: {state: churned}, modify: rush, by: -1}
      # - {when: half-time, change-weather: pouring-rain, until: end-of-match}
