format: 1
race: chaos-dwarf
players:
  - {position: Chaos Dwarf Blocker, count: 3, skills: [Guard]}
  - {position: Chaos Dwarf Blocker, count: 1, skills: [Mighty Blow]}
  - {position: Chaos Dwarf Flamesmith, count: 2}
  - {position: Bull Centaur Blitzer, count: 2, skills: [Block]}
  - {position: Hobgoblin Sneaky Stabba, count: 1}
  - {position: Hobgoblin Lineman, count: 1, skills: [Sure Hands]}
  - {position: Hobgoblin Lineman, count: 2}
rerolls: 3
apothecary: true
fan-factor: 1
