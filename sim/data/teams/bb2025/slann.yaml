format: 1
race: slann
players:
  - {position: Kroxigor, count: 1}
  - {position: Slann Blitzer, count: 2}
  - {position: Slann Catcher, count: 2}
  - {position: Slann Lineman, count: 6}
rerolls: 2
fan-factor: 6
assistant-coaches: 1
