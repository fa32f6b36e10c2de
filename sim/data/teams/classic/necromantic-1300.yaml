format: 1
race: necromantic
players:
  - {position: Werewolf, count: 2, skills: [Block, Tackle]}
  - {position: Flesh Golem, count: 2, skills: [Block]}
  - {position: Wight, count: 2, skills: [Guard]}
  - {position: Ghoul, count: 1, skills: [Block]}
  - {position: Zombie, count: 5}
rerolls: 3
