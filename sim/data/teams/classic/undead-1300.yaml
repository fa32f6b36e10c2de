format: 1
race: undead
players:
  - {position: Mummy, count: 2, skills: [Guard, Stand Firm]}
  - {position: Wight, count: 1, skills: [Guard]}
  - {position: Wight, count: 1, skills: [Mighty Blow]}
  - {position: Ghoul, count: 4, skills: [Block]}
  - {position: Zombie, count: 1, skills: [Block]}
  - {position: Zombie, count: 3}
rerolls: 3
fan-factor: 1
