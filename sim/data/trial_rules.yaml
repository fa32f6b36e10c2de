# Rules for checking the prices themselves. They are not in the catalogue.
format: 2
rules:
  # These six are each worth about 100k in a match, in unlike ways.
  - id: swift
    name: Own team +1 MA
    kind: stadium
    effects: [{change: MA, by: +1, for: owner}]
  - id: brutal
    name: Visitors +1 on injury rolls
    kind: stadium
    effects: [{modify: injury, by: +1, for: visitors}]
  - id: padded
    name: Own team +1 AV
    kind: stadium
    effects: [{change: AV, by: +1, for: owner}]
  - id: sluggish
    name: Visitors -1 MA
    kind: stadium
    effects: [{change: MA, by: -1, for: visitors}]
  - id: deft
    name: Own team +1 to dodge and pick up
    kind: stadium
    effects: [{modify: [dodge, pick-up], by: +1, for: owner}]
  - id: butterfingers
    name: Visitors -1 to dodge, pick up and catch
    kind: stadium
    effects: [{modify: [dodge, pick-up, catch], by: -1, for: visitors}]

  - id: rare
    name: Three visitors are struck, in one match of fifty
    kind: stadium
    effects:
      - when: start-of-drive
        roll: 3D6
        needs: 18+
        success:
          - injure: {who: visitors, random: 3}
            injury: +3
