format: 1
race: slann
players:
  - {position: Kroxigor, count: 1}
  - {position: Blitzer, count: 1}
  - {position: Catcher, count: 2}
  - {position: Lineman, count: 7}
rerolls: 3
fan-factor: 2
