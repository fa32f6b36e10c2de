format: 1
race: norse
players:
  - {position: Berserker, count: 1, skills: [Guard]}
  - {position: Berserker, count: 1, skills: [Mighty Blow]}
  - {position: Ulfwerener, count: 1, skills: [Block, Guard]}
  - {position: Ulfwerener, count: 1, skills: [Block]}
  - {position: Runner, count: 2, skills: [Tackle]}
  - {position: Thrower, count: 1, skills: [Tackle]}
  - {position: Lineman, count: 5}
rerolls: 3
apothecary: true
fan-factor: 1
