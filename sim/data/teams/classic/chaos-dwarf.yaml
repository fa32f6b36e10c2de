format: 1
race: chaos-dwarf
players:
  - {position: Chaos Dwarf Blocker, count: 6}
  - {position: Bull Centaur, count: 2}
  - {position: Hobgoblin, count: 4}
rerolls: 2
fan-factor: 2
