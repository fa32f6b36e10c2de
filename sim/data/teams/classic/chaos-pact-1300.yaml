format: 1
race: chaos-pact
players:
  - {position: Minotaur, count: 1, skills: [Guard]}
  - {position: Chaos Ogre, count: 1, skills: [Guard]}
  - {position: Chaos Troll, count: 1, skills: [Guard]}
  - {position: Dark Elf Renegade, count: 1, skills: [Block]}
  - {position: Marauder, count: 4, skills: [Block]}
  - {position: Marauder, count: 3}
  - {position: Skaven Renegade, count: 1}
rerolls: 3
apothecary: true
fan-factor: 1
