format: 1
race: dwarf
players:
  - {position: Runner, count: 2, skills: [Block]}
  - {position: Blitzer, count: 2, skills: [Guard]}
  - {position: Troll Slayer, count: 1, skills: [Mighty Blow]}
  - {position: Troll Slayer, count: 1, skills: [Guard]}
  - {position: Blocker, count: 1, skills: [Mighty Blow]}
  - {position: Blocker, count: 2, skills: [Guard]}
  - {position: Blocker, count: 3}
rerolls: 3
apothecary: true
