format: 1
race: chaos-pact
players:
  - {position: Minotaur, count: 1}
  - {position: Chaos Ogre, count: 1}
  - {position: Chaos Troll, count: 1}
  - {position: Dark Elf Renegade, count: 1}
  - {position: Marauder, count: 6}
  - {position: Skaven Renegade, count: 1}
rerolls: 2
fan-factor: 4
