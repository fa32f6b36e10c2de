format: 1
race: black-orc
players:
  - {position: Trained Troll, count: 1, skills: [Guard]}
  - {position: Black Orc, count: 5, skills: [Block]}
  - {position: Black Orc, count: 1}
  - {position: Goblin Bruiser, count: 5}
rerolls: 3
apothecary: true
fan-factor: 2
