format: 1
race: human
players:
  - {position: Blitzer, count: 1, skills: [Mighty Blow, Guard]}
  - {position: Blitzer, count: 1, skills: [Guard, Mighty Blow]}
  - {position: Blitzer, count: 1, skills: [Guard]}
  - {position: Blitzer, count: 1, skills: [Mighty Blow]}
  - {position: Thrower, count: 1, skills: [Block]}
  - {position: Catcher, count: 2, skills: [Block]}
  - {position: Lineman, count: 5, skills: [Block]}
rerolls: 3
apothecary: true
