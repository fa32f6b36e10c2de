format: 1
race: chaos-renegade
players:
  - {position: Rat Ogre, count: 1, skills: [Guard]}
  - {position: Ogre, count: 1, skills: [Guard]}
  - {position: Troll, count: 1, skills: [Guard]}
  - {position: Renegade Dark Elf, count: 1, skills: [Block]}
  - {position: Renegade Orc, count: 1, skills: [Block, Tackle]}
  - {position: Renegade Skaven, count: 1}
  - {position: Renegade Human, count: 6}
rerolls: 3
apothecary: true
