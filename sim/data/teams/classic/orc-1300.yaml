format: 1
race: orc
players:
  - {position: Blitzer, count: 2, skills: [Mighty Blow]}
  - {position: Blitzer, count: 2, skills: [Guard]}
  - {position: Black Orc Blocker, count: 4, skills: [Block]}
  - {position: Thrower, count: 1, skills: [Block]}
  - {position: Thrower, count: 1}
  - {position: Lineman, count: 2}
rerolls: 3
apothecary: true
fan-factor: 1
