format: 1
race: wood-elf
players:
  - {position: Wardancer, count: 2}
  - {position: Catcher, count: 1}
  - {position: Thrower, count: 1}
  - {position: Wood Elf Lineman, count: 7}
rerolls: 1
fan-factor: 2
