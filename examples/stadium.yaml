# A whole stadium: the basic one, and what its owner has built on it.
format: 2
rules:
  - id: the-quarry
    name: The Quarry
    kind: stadium
    extras:
      - astrogranite
      - random: {mud: 2, rubber: 1}
      - domed
      - home-fans: 3
      - pit-traps: 2
