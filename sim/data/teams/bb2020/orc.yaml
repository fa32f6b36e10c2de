format: 1
race: orc
players:
  - {position: Blitzer, count: 4}
  - {position: Big Un, count: 4}
  - {position: Thrower, count: 1}
  - {position: Orc Lineman, count: 2}
rerolls: 2
fan-factor: 3
