format: 1
race: dwarf
players:
  - {position: Runner, count: 2}
  - {position: Blitzer, count: 2}
  - {position: Troll Slayer, count: 1}
  - {position: Dwarf Blocker Lineman, count: 6}
rerolls: 3
