# Only a natural 11 or 12 on the injury roll does lasting harm.
format: 2
rules:
  - id: natural-maiming
    name: Natural-roll Maiming
    kind: general
    effects:
      - {when: injury-rolled, if: {result: casualty, natural: 10 or less}, count-as: badly-hurt}
    rulings:
      - Within a match this matters only to the apothecary, who can mend a player who is badly hurt.
