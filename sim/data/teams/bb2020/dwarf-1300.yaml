format: 1
race: dwarf
players:
  - {position: Runner, count: 1, skills: [Block]}
  - {position: Runner, count: 1}
  - {position: Blitzer, count: 2, skills: [Guard]}
  - {position: Troll Slayer, count: 2, skills: [Mighty Blow]}
  - {position: Dwarf Blocker Lineman, count: 3, skills: [Guard]}
  - {position: Dwarf Blocker Lineman, count: 3}
rerolls: 3
apothecary: true
