# An inducement. Change what you like: after a `#` comes a comment, and the spaces that start a line
# matter. `pitchlab rules FILE` checks this file, and reads it back in English.
format: 2
rules:
  - id: my-inducement           # What commands call it.
    name: My Inducement         # What reports call it.
    kind: inducement            # One team has it, for one match.
    price: 80k
    effects:                    # Each dash starts an effect. It is the buyer's, unless it has a `for`.
      - modify: rush            # With no `when`, it holds all match.
        by: +1
      - when: start-of-half
        roll: D6
        needs: 4+
        success:
          - {rerolls: +1, for: owner}
      # Some others. Take away the `#` and one space to use one.
      # - {modify: recovery, by: -1, for: visitors}
      # - {when: touchdown, fans: +1}
