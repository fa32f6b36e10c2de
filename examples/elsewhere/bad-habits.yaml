# A prayer makes a few opponents slow to follow orders, for the whole match.
format: 2
rules:
  - id: bad-habits
    name: Bad Habits
    kind: inducement
    edition: bb2020
    effects:
      - when: start-of-match
        grant: Loner (2+)
        for: {who: visitors, is: in-reserve, random: D3}
        until: end-of-match
    rulings:
      - It was written for BB2025. No simulated team has a star player to leave out.
