format: 1
race: high-elf
players:
  - {position: Blitzer, count: 2, skills: [Dodge]}
  - {position: Catcher, count: 2, skills: [Dodge]}
  - {position: Catcher, count: 1}
  - {position: Thrower, count: 1, skills: [Accurate]}
  - {position: Lineman, count: 6}
rerolls: 3
apothecary: true
fan-factor: 1
