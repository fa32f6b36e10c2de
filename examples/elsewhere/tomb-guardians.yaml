# On a kick-off roll of 12, a Tomb Guardian joins each team for the drive.
format: 2
rules:
  - id: tomb-guardians
    name: Uninvited Tomb Guardians
    kind: general
    edition: bb2020
    effects:
      - {table: kick-off, results: {12: guardians}}
    events:
      - id: guardians
        name: Uninvited Tomb Guardians
        effects:
          - summon: {name: Tomb Guardian, MA: 4, ST: 5, AG: 5+, AV: 10+, PA: none, skills: [Decay, Regeneration]}
            for: everyone
    rulings:
      - It was written for BB2025's desert table. Here the other rows are the edition's own.
