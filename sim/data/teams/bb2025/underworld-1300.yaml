format: 1
race: underworld
players:
  - {position: Rat Ogre, count: 1, skills: [Guard]}
  - {position: Skaven Blitzer, count: 1, skills: [Guard, Mighty Blow]}
  - {position: Gutter Runner, count: 1, skills: [Block]}
  - {position: Skaven Thrower, count: 1, skills: [Block]}
  - {position: Skaven Clanrat, count: 3, skills: [Block]}
  - {position: Goblin Lineman, count: 5}
  - {position: Snotling Lineman, count: 2}
rerolls: 3
apothecary: true
fan-factor: 3
