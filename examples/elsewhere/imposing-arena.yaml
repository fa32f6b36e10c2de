# A great stadium unnerves the visitors and lifts the hosts.
format: 2
rules:
  - id: imposing-arena
    name: Imposing Arena
    kind: stadium
    price: 300k
    effects:
      - {when: start-of-half, roll: 2D6, needs: 7+, failure: [{rerolls: -1, for: visitors}]}
      - {when: start-of-half, roll: 2D6, needs: 9+, success: [{rerolls: +1, for: owner}]}
    rulings:
      - The visitors are taken to have no stadium of their own.
    outside-match:
      - The other things that its price buys.
