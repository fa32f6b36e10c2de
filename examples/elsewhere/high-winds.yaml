# Before each team re-roll a D6 is thrown, and a 1 refuses it.
format: 2
rules:
  - id: high-winds
    name: High Winds
    kind: weather
    edition: bb2020
    effects:
      - {require: team-reroll, needs: 2+}
    rulings:
      - A re-roll that is refused is not used up.
