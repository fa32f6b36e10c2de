format: 1
race: dark-elf
players:
  - {position: Blitzer, count: 3, skills: [Dodge]}
  - {position: Blitzer, count: 1, skills: [Tackle]}
  - {position: Witch Elf, count: 1, skills: [Wrestle]}
  - {position: Runner, count: 1}
  - {position: Dark Elf Lineman, count: 5}
rerolls: 3
apothecary: true
fan-factor: 6
