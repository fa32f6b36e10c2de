format: 1
race: chaos-renegade
players:
  - {position: Rat Ogre, count: 1}
  - {position: Ogre, count: 1}
  - {position: Troll, count: 1}
  - {position: Renegade Dark Elf, count: 1}
  - {position: Renegade Orc, count: 1}
  - {position: Renegade Skaven, count: 1}
  - {position: Renegade Human, count: 5}
rerolls: 2
fan-factor: 6
assistant-coaches: 1
