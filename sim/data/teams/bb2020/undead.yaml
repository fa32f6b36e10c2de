format: 1
race: undead
players:
  - {position: Mummy, count: 2}
  - {position: Wight Blitzer, count: 2}
  - {position: Ghoul Runner, count: 3}
  - {position: Zombie Lineman, count: 5}
rerolls: 2
