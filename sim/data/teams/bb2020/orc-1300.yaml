format: 1
race: orc
players:
  - {position: Blitzer, count: 2, skills: [Mighty Blow]}
  - {position: Blitzer, count: 2, skills: [Guard]}
  - {position: Big Un, count: 4, skills: [Block]}
  - {position: Thrower, count: 1}
  - {position: Orc Lineman, count: 3}
rerolls: 3
apothecary: true
fan-factor: 1
