format: 2
rules:
  - id: weather/sweltering-heat
    name: Sweltering Heat
    kind: weather
    effects:
      - when: end-of-drive
        roll: D6
        for: everyone
        needs: 2+
        failure:
          - miss-next-drive: player
    rulings:
      - The source has lost its numbers. A player collapses on a 1.
    not-modelled:
      - Field goals, which the source mentions without rules.

  - id: weather/very-sunny
    name: Very Sunny
    kind: weather
    effects:
      - modify: pass
        by: -1
    not-modelled:
      - The penalty to kicking the ball, which the source mentions without rules.

  - id: weather/nice
    name: Nice Weather
    kind: weather

  - id: weather/pouring-rain
    name: Pouring Rain
    kind: weather
    effects:
      - modify: [catch, interception, pick-up]
        by: -1
    rulings:
      - An interception is an attempt to catch the ball.

  - id: weather/blizzard
    name: Blizzard
    kind: weather
    effects:
      - modify: rush
        by: -1
      - forbid: [long-pass, long-bomb]
