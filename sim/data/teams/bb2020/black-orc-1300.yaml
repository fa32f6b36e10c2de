format: 1
race: black-orc
players:
  - {position: Trained Troll, count: 1, skills: [Guard]}
  - {position: Black Orc, count: 2, skills: [Block, Guard]}
  - {position: Black Orc, count: 4, skills: [Block]}
  - {position: Goblin Bruiser Lineman, count: 5}
rerolls: 3
apothecary: true
fan-factor: 1
