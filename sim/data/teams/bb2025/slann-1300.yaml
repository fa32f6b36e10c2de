format: 1
race: slann
players:
  - {position: Kroxigor, count: 1, skills: [Guard]}
  - {position: Slann Blitzer, count: 2, skills: [Block]}
  - {position: Slann Catcher, count: 2, skills: [Block]}
  - {position: Slann Lineman, count: 1, skills: [Block]}
  - {position: Slann Lineman, count: 6}
rerolls: 3
apothecary: true
