format: 1
race: lizardmen
players:
  - {position: Saurus Blocker, count: 4, skills: [Block]}
  - {position: Saurus Blocker, count: 2}
  - {position: Kroxigor, count: 1}
  - {position: Chameleon Skink, count: 1}
  - {position: Skink Runner Lineman, count: 4}
rerolls: 3
apothecary: true
