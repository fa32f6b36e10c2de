format: 1
race: elf
players:
  - {position: Blitzer, count: 2, skills: [Dodge]}
  - {position: Catcher, count: 2, skills: [Dodge]}
  - {position: Thrower, count: 1, skills: [Dodge]}
  - {position: Lineman, count: 4, skills: [Dodge]}
  - {position: Lineman, count: 3}
rerolls: 3
apothecary: true
fan-factor: 1
