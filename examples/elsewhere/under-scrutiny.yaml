# A prayer has any opponent sent off whose foul breaks armour.
format: 2
rules:
  - id: under-scrutiny
    name: Under Scrutiny
    kind: inducement
    edition: bb2020
    effects:
      - when: roll-made
        if: {roll: foul, result: success, player: visitors}
        forbid: unseen-foul
        until: end-of-action
    rulings:
      - It was written for BB2025.
