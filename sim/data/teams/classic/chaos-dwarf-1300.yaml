format: 1
race: chaos-dwarf
players:
  - {position: Chaos Dwarf Blocker, count: 4, skills: [Guard]}
  - {position: Chaos Dwarf Blocker, count: 2, skills: [Mighty Blow]}
  - {position: Bull Centaur, count: 1, skills: [Block, Guard]}
  - {position: Bull Centaur, count: 1, skills: [Block, Mighty Blow]}
  - {position: Hobgoblin, count: 4}
rerolls: 3
apothecary: true
