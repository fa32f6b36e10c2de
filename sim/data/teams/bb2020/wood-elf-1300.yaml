format: 1
race: wood-elf
players:
  - {position: Wardancer, count: 1, skills: [Strip Ball]}
  - {position: Wardancer, count: 1, skills: [Tackle]}
  - {position: Catcher, count: 2, skills: [Block]}
  - {position: Thrower, count: 1}
  - {position: Wood Elf Lineman, count: 7}
rerolls: 3
apothecary: true
