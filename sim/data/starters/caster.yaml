# A caster. Change what you like: after a `#` comes a comment, and the spaces that start a line matter.
# `pitchlab rules FILE` checks this file, and reads it back in English.
format: 2
rules:
  - id: my-caster               # What commands call it.
    name: My Caster             # What reports call it.
    kind: caster
    price: 120k                 # What he adds to a lineman's cost.
    level: 2                    # His attempts to cast in a match.
    knows: [zap]                # Spells that he always has. `pitchlab rules` lists them.
    choice: [fireball, guidance]  # He takes one of these too. Each choice gets its own price.
    effects:                    # What being a caster does to him.
      - {change: AV, by: -1, for: caster}
      # Some others. Take away the `#` and one space to use one.
      # - {grant: Loner, for: caster}
      # - {modify: casting, by: +1, for: caster}
