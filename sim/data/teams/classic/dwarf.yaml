format: 1
race: dwarf
players:
  - {position: Runner, count: 2}
  - {position: Blitzer, count: 2}
  - {position: Troll Slayer, count: 2}
  - {position: Blocker, count: 5}
rerolls: 3
