format: 1
race: chaos-renegade
players:
  - {position: Renegade Rat Ogre, count: 1, skills: [Guard]}
  - {position: Renegade Ogre, count: 1, skills: [Guard]}
  - {position: Renegade Troll, count: 1, skills: [Guard]}
  - {position: Renegade Dark Elf, count: 1, skills: [Block]}
  - {position: Renegade Orc, count: 1, skills: [Block]}
  - {position: Renegade Skaven, count: 1, skills: [Block]}
  - {position: Renegade Human Lineman, count: 2, skills: [Block]}
  - {position: Renegade Human Lineman, count: 4}
rerolls: 3
apothecary: true
