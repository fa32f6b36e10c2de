format: 1
race: black-orc
players:
  - {position: Trained Troll, count: 1}
  - {position: Black Orc, count: 6}
  - {position: Goblin Bruiser Lineman, count: 5}
rerolls: 2
