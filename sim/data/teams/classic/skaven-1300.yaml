format: 1
race: skaven
players:
  - {position: Gutter Runner, count: 4, skills: [Block]}
  - {position: Blitzer, count: 1, skills: [Mighty Blow]}
  - {position: Blitzer, count: 1, skills: [Guard]}
  - {position: Thrower, count: 1, skills: [Block]}
  - {position: Lineman, count: 5, skills: [Block]}
rerolls: 3
apothecary: true
fan-factor: 1
