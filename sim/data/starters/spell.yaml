# A spell. Change what you like: after a `#` comes a comment, and the spaces that start a line matter.
# `pitchlab rules FILE` checks this file, and reads it back in English.
format: 2
rules:
  - id: my-spell                # What commands call it.
    name: My Spell              # What reports call it.
    kind: spell
    price: 20k                  # What it costs, on top of its caster. Leave it out if it has no price.
    cast: 3+                    # On a D6, at -1 for each tackle zone on the caster. From 2+ to 6+.
    target:
      who: opponent             # Or team-mate, anyone, or square.
      within: 5                 # The range in squares. Leave it out to reach the whole pitch.
    success:                    # What happens if it is cast. Each dash starts an effect.
      - knock-down: target
        armour: +1              # Added to the armour roll.
      - change: MA              # Or ST, AG or AV.
        by: -2
        until: end-of-drive     # Or end-of-turn, end-of-next-turn, end-of-half or end-of-match.
      # Some others. Take away the `#` and one space to use one.
      # - {modify: dodge, by: -1, until: end-of-next-turn}
      # - {grant: Block, for: caster, until: end-of-drive}
      # - {forbid: action, until: end-of-next-turn}
    failure:                    # What happens if it is not. Leave it out for no backfire.
      - knock-down: caster
