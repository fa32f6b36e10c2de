format: 1
race: vampire
players:
  - {position: Vampire, count: 3}
  - {position: Thrall, count: 9}
rerolls: 4
fan-factor: 3
