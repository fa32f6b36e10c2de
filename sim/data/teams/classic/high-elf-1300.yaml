format: 1
race: high-elf
players:
  - {position: Blitzer, count: 2, skills: [Dodge]}
  - {position: Catcher, count: 2, skills: [Dodge]}
  - {position: Thrower, count: 1, skills: [Dodge]}
  - {position: Lineman, count: 2, skills: [Dodge]}
  - {position: Lineman, count: 5}
rerolls: 3
apothecary: true
