format: 1
race: goblin
players:
  - {position: Trained Troll, count: 2, skills: [Block, Guard]}
  - {position: Fanatic, count: 1, skills: [Mighty Blow]}
  - {position: Looney, count: 1}
  - {position: Bomma, count: 1}
  - {position: Pogoer, count: 1, skills: [Sure Feet]}
  - {position: Ooligan, count: 1, skills: [Sneaky Git]}
  - {position: Doom Diver, count: 1}
  - {position: Goblin Lineman, count: 7}
rerolls: 3
apothecary: true
fan-factor: 2
