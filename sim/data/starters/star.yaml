# A star player. Change what you like: after a `#` comes a comment, and the spaces that start a line
# matter. `pitchlab rules FILE` checks this file, and reads it back in English.
format: 2
rules:
  - id: my-star                 # What commands call it.
    name: My Star               # What reports call it.
    kind: inducement
    edition: bb2020             # In classic, write AG and AV with no plus, and give no PA.
    price: 200k
    hire:
      name: Grub
      MA: 6
      ST: 4
      AG: 3+
      PA: 5+
      AV: 10+
      skills: [Block, Loner (4+), Mighty Blow]
    effects:                    # His special rule. It finds him by his name, as a position.
      - {modify: dodge, by: +1, for: {who: owner, position: Grub}}
      # Some others. Take away the `#` and one space to use one.
      # - {extra: rush, for: {who: owner, position: Grub}}
      # - {when: ball-caught, if: {position: Grub}, grant: Dodge, until: end-of-drive}
