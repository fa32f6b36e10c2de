# A copy of inducement/wizard.
# `pitchlab rules FILE` checks this file, and reads it back in English.
format: 1
rules:
  - id: my-wizard
    name: My Wizard
    kind: inducement
    edition: bb2020
    price: 150k
    cards:
      - id: fireball
        name: the Wizard's Fireball
        play: [end-of-opponents-turn, end-of-turn]
        target: square
        effects:
          - roll: D6
            for: {who: everyone, is: standing, within: 1, of: target}
            needs: 4+
            success:
              - knock-down: player
                mighty-blow: true
      - id: zap
        name: the Wizard's Zap!
        play: [end-of-opponents-turn, start-of-opponents-turn]
        target: opponent
        effects:
          - roll: D6
            over: ST-1
            at-most: 6+
            success:
              - drop-ball: player
                ends-turn: never
              - become:
                  name: Frog
                  MA: 5
                  ST: 1
                  AG: 4
                  AV: 4
                  PA: none
                  skills:
                    - Dodge
                    - Leap
                    - No Hands
                    - Stunty
                    - Titchy
                    - Very Long Legs
                until: end-of-drive
              - forbid: [apothecary, cast]
                until: end-of-drive
    rulings:
      - This is the Hireling Sports-Wizard, with the errata. A frog who drops the ball causes no
        turnover.
    not-modelled: [That a frog's casualty is always Badly Hurt.]
