# Once a match, a bolt crosses the pitch from one sideline to the other.
format: 2
rules:
  - id: warp-lightning
    name: Warp Lightning
    kind: inducement
    edition: bb2020
    cards:
      - id: bolt
        name: Warp Lightning
        play: [end-of-turn, end-of-opponents-turn]
        target: square
        effects:
          - roll: D6
            for: {who: everyone, is: standing, line: across, of: target}
            needs: 3+
            success:
              # This comes first, since no die is rolled for a player who has left the pitch.
              - {roll: D6, needs: 2+, failure: [stop: rolling]}
              - {knock-down: player, mighty-blow: true}
    rulings:
      - It starts from the sideline that is nearer the square that the coach names.
