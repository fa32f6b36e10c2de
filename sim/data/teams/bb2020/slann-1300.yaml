format: 1
race: slann
players:
  - {position: Kroxigor, count: 1, skills: [Guard]}
  - {position: Blitzer, count: 1, skills: [Block]}
  - {position: Catcher, count: 2, skills: [Block]}
  - {position: Lineman, count: 6, skills: [Block]}
  - {position: Lineman, count: 2}
rerolls: 3
apothecary: true
fan-factor: 1
