# Once a match, a wizard tries to move both turn markers one space.
format: 2
rules:
  - id: temporal-distortion
    name: Temporal Distortion
    kind: inducement
    edition: bb2020
    cards:
      - id: distortion
        name: Temporal Distortion
        play: end-of-opponents-turn
        effects:
          - choose:
              - {roll: D6, needs: 5+, success: [clock: +1]}
              - {roll: D6, needs: 5+, success: [clock: -1]}
