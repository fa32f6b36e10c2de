format: 1
race: dark-elf
players:
  - {position: Blitzer, count: 4}
  - {position: Runner, count: 1}
  - {position: Dark Elf Lineman, count: 6}
rerolls: 2
