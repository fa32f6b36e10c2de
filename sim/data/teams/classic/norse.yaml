format: 1
race: norse
players:
  - {position: Berserker, count: 2}
  - {position: Ulfwerener, count: 2}
  - {position: Runner, count: 1}
  - {position: Thrower, count: 1}
  - {position: Lineman, count: 5}
rerolls: 3
fan-factor: 1
