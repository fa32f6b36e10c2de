# An extra for a stadium. Change what you like: after a `#` comes a comment, and the spaces that
# start a line matter. `pitchlab rules FILE` checks this file, and reads it back in English.
format: 2
rules:
  - id: my-stadium              # What commands call it.
    name: My Stadium            # What reports call it.
    kind: stadium               # The home team owns it.
    price: 50k                  # What it costs.
    # rating: 5                 # What it adds to the team rating, if your league counts that.
    effects:                    # Each dash starts an effect.
      # An effect with no `when` holds for the whole match.
      - modify: dodge           # Or rush, pass, catch, pick-up, armour, injury, or a [list, of, them].
        by: +1
        for: owner              # Or visitors. Leave it out to bind both teams.
      # One with a `when` happens at each such moment.
      - when: start-of-drive    # Or start-of-match, end-of-turn, touchdown, and more.
        roll: D6
        needs: 6+
        success:
          - stun: {who: visitors, random: 1}
      # Some others. Take away the `#` and one space to use one.
      # - {when: start-of-half, rerolls: +1, for: owner}
      # - {modify: injury, by: +1, if: {cause: crowd}}
      # - forbid: [long-pass, long-bomb]
