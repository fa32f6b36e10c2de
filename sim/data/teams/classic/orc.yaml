format: 1
race: orc
players:
  - {position: Blitzer, count: 4}
  - {position: Black Orc Blocker, count: 4}
  - {position: Thrower, count: 1}
  - {position: Lineman, count: 2}
rerolls: 3
fan-factor: 1
