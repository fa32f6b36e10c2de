# Smooth ice makes for long, risky runs, until enough bodies crack it.
format: 2
rules:
  - id: frozen-lake
    name: Frozen Lake
    kind: pitch
    edition: bb2020
    race: norse
    sides: [solid, broken]
    effects:
      - {if: {state: solid}, extra: rush}
      - {if: {state: solid, nth: 2+}, modify: rush, by: -1}
      - when: end-of-drive
        if: {players: {who: everyone, is: prone}, number: 5+}
        switch: broken
      - {if: {state: broken}, modify: [dodge, leap, landing], by: -1}
    rulings:
      - The rules for rushing end when the ice breaks. Stunned players are not counted.
