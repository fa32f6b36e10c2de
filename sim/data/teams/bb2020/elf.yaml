format: 1
race: elf
players:
  - {position: Blitzer, count: 2}
  - {position: Catcher, count: 2}
  - {position: Thrower, count: 1}
  - {position: Lineman, count: 6}
rerolls: 2
fan-factor: 3
