format: 1
race: imperial-nobility
players:
  - {position: Noble Blitzer, count: 2}
  - {position: Bodyguard, count: 4}
  - {position: Imperial Thrower, count: 1}
  - {position: Imperial Retainer Lineman, count: 4}
rerolls: 2
fan-factor: 3
