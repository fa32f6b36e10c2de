format: 1
race: wood-elf
players:
  - {position: Wardancer, count: 2}
  - {position: Catcher, count: 1}
  - {position: Wood Elf Lineman, count: 8}
rerolls: 2
