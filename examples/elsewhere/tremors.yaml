# As a turn ends, each standing player of that team goes prone on a 1.
format: 2
rules:
  - id: tremors
    name: Tremors
    kind: weather
    edition: bb2020
    effects:
      - when: end-of-turn
        roll: D6
        for: {who: active-team, is: standing}
        needs: 2+
        failure:
          - {knock-down: player, unhurt: true}
