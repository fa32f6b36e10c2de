# Each of these would mean something else in format 2.
format: 1
rules:
  - id: sticky-gloves
    kind: inducement
    price: 40k
    effects:
      - {modify: pick-up, by: +1}
      - {when: ball-caught, grant: Dodge, until: end-of-turn}
  - id: boggy
    kind: pitch
    edition: bb2020
    effects:
      - {change: AV, to: 9}
      - {change: AG, by: +1, maximum: 4, for: {who: everyone, at-least: {AV: 8}}}
