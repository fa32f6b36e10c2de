format: 1
race: dark-elf
players:
  - {position: Blitzer, count: 4, skills: [Dodge]}
  - {position: Runner, count: 1, skills: [Dodge]}
  - {position: Lineman, count: 1, skills: [Dodge]}
  - {position: Lineman, count: 6}
rerolls: 3
apothecary: true
fan-factor: 1
