format: 1
race: elf
players:
  - {position: Blitzer, count: 2, skills: [Dodge]}
  - {position: Catcher, count: 2, skills: [Dodge]}
  - {position: Catcher, count: 1}
  - {position: Thrower, count: 1, skills: [Accurate]}
  - {position: Lineman, count: 1, skills: [Wrestle]}
  - {position: Lineman, count: 5}
rerolls: 3
apothecary: true
fan-factor: 1
