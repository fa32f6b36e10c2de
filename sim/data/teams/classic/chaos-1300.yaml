format: 1
race: chaos
players:
  - {position: Chaos Warrior, count: 4, skills: [Block]}
  - {position: Beastman, count: 5, skills: [Block]}
  - {position: Beastman, count: 3}
rerolls: 3
apothecary: true
fan-factor: 1
