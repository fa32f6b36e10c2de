format: 1
race: old-world-alliance
players:
  - {position: Altern Forest Treeman, count: 1, skills: [Guard]}
  - {position: Old World Dwarf Troll Slayer, count: 1, skills: [Guard]}
  - {position: Old World Human Blitzer, count: 1, skills: [Guard]}
  - {position: Old World Dwarf Blitzer, count: 1, skills: [Guard]}
  - {position: Old World Human Thrower, count: 1, skills: [Block]}
  - {position: Old World Dwarf Blocker, count: 2, skills: [Block]}
  - {position: Old World Human Catcher, count: 1, skills: [Block]}
  - {position: Old World Human Lineman, count: 4}
rerolls: 3
apothecary: true
