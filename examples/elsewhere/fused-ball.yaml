# The owner's first kick-off is with a bomb, whose fuse burns down turn by turn.
format: 2
rules:
  - id: fused-ball
    name: Fused Ball
    kind: inducement
    edition: bb2020
    effects:
      - {when: start-of-match, switch: ready}
      - when: start-of-drive
        if: {state: ready, kicking: owner}
        choose:
          - [switch: lit, set-counter: 4]
          - [switch: lit, set-counter: 2]
          - [switch: lit, set-counter: 6]
          - [switch: lit, set-counter: 8]
      - when: end-of-turn
        if: {state: lit}
        roll: D6
        results:
          1:
            - if: {rerolls: 1+}
              choose:
                - [switch: spent]
                - [{rerolls: -1, for: owner}]
              otherwise: [switch: spent]
          2-5: [counter: -1]
          6: [counter: -2]
      - when: end-of-turn
        if: {state: lit, counter: 0}
        do:
          - roll: D6
            for: {who: everyone, within: 1, of: ball, has-ball: false}
            needs: 4+
            success:
              - {knock-down: player, even-if-down: true}
          - knock-down: carrier
          - scatter-ball: 3
          - switch: spent
      - {when: end-of-drive, if: {state: lit}, switch: spent}
    rulings:
      - The coach cannot weigh a fuse, so it takes the first length and never pays to keep it lit.
    not-modelled:
      - The roll after a touchdown, when the ball could go off as the scorer celebrates.
