format: 1
race: old-world-alliance
players:
  - {position: Altern Forest Treeman, count: 1}
  - {position: Dwarf Blitzer, count: 1}
  - {position: Troll Slayer, count: 1}
  - {position: Human Blitzer, count: 1}
  - {position: Human Thrower, count: 1}
  - {position: Human Catcher, count: 1}
  - {position: Dwarf Lineman, count: 3}
  - {position: Human Lineman, count: 2}
rerolls: 2
