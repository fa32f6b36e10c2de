format: 1
race: necromantic
players:
  - {position: Werewolf, count: 2, skills: [Block]}
  - {position: Flesh Golem, count: 2}
  - {position: Wraith, count: 2, skills: [Guard]}
  - {position: Ghoul Runner, count: 1, skills: [Block]}
  - {position: Zombie Lineman, count: 6}
rerolls: 3
