format: 1
race: vampire
players:
  - {position: Vampire, count: 4, skills: [Dodge, Block]}
  - {position: Thrall, count: 2, skills: [Block]}
  - {position: Thrall, count: 6}
rerolls: 4
apothecary: true
fan-factor: 1
