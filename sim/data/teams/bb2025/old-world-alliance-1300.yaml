format: 1
race: old-world-alliance
players:
  - {position: Altern Forest Treeman, count: 1, skills: [Guard]}
  - {position: Dwarf Blitzer, count: 1, skills: [Guard]}
  - {position: Troll Slayer, count: 1, skills: [Guard]}
  - {position: Human Blitzer, count: 1, skills: [Guard]}
  - {position: Human Thrower, count: 1}
  - {position: Human Catcher, count: 1}
  - {position: Dwarf Lineman, count: 3}
  - {position: Human Lineman, count: 3}
rerolls: 3
apothecary: true
fan-factor: 2
