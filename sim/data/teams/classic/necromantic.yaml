format: 1
race: necromantic
players:
  - {position: Werewolf, count: 1}
  - {position: Flesh Golem, count: 2}
  - {position: Wight, count: 2}
  - {position: Ghoul, count: 1}
  - {position: Zombie, count: 5}
rerolls: 3
