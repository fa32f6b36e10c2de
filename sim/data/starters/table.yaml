# A dice table. Change what you like: after a `#` comes a comment, and the spaces that start a line
# matter. `pitchlab rules FILE` checks this file, and reads it back in English.
format: 2
rules:
  - id: my-table                # What commands call it.
    name: My Table              # What reports call it.
    kind: table                 # It changes the game itself, so it has no owner and no price.
    effects:
      - table: weather          # It takes the place of the edition's. Or kick-off, injury or casualty.
        dice: 2D6
        results:                # Every total needs one row.
          2: sweltering-heat    # A built-in weather...
          3-4: fog              # ...or one of your own, from below.
          5-9: nice
          10-11: pouring-rain
          12: hail
      # To change only some rows of a table, give no dice. Take away the `#` and one space to try it.
      # - {table: kick-off, results: {2: nothing}}
    weathers:                   # A weather's effects are in force while it holds.
      - id: fog
        name: Fog
        effects:
          - forbid: [long-pass, long-bomb]
          - modify: catch
            by: -1
      - id: hail
        name: Hail
        effects:
          - when: start-of-drive
            hurt: {who: everyone, random: 1, from: each-team}
