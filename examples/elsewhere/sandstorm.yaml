# Nobody passes, throws a team-mate or rushes, and the referee sees no foul.
format: 2
rules:
  - id: sandstorm
    name: Sandstorm
    kind: weather
    edition: bb2020
    effects:
      - forbid: [pass, throw-team-mate, rush, sending-off]
    rulings:
      - It was written for BB2025.
