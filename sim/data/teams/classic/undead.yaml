format: 1
race: undead
players:
  - {position: Mummy, count: 2}
  - {position: Wight, count: 2}
  - {position: Ghoul, count: 3}
  - {position: Zombie, count: 4}
rerolls: 3
