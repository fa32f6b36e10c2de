format: 1
race: chaos-renegade
players:
  - {position: Renegade Rat Ogre, count: 1}
  - {position: Renegade Ogre, count: 1}
  - {position: Renegade Troll, count: 1}
  - {position: Renegade Dark Elf, count: 1}
  - {position: Renegade Orc, count: 1}
  - {position: Renegade Skaven, count: 1}
  - {position: Renegade Human Lineman, count: 5}
rerolls: 2
fan-factor: 3
