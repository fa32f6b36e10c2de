format: 1
race: underworld
players:
  - {position: Warpstone Troll, count: 1, skills: [Guard]}
  - {position: Skaven Blitzer, count: 2, skills: [Guard, Mighty Blow]}
  - {position: Skaven Thrower, count: 2, skills: [Block, Tackle]}
  - {position: Skaven Lineman, count: 2, skills: [Block, Tackle]}
  - {position: Underworld Goblin, count: 6}
rerolls: 3
apothecary: true
fan-factor: 1
