format: 1
race: wood-elf
players:
  - {position: Wardancer, count: 2, skills: [Side Step]}
  - {position: Catcher, count: 1, skills: [Block]}
  - {position: Lineman, count: 4, skills: [Dodge]}
  - {position: Lineman, count: 5}
rerolls: 3
apothecary: true
