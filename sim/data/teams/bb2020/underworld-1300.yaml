format: 1
race: underworld
players:
  - {position: Mutant Rat Ogre, count: 1, skills: [Guard]}
  - {position: Skaven Blitzer, count: 1, skills: [Guard, Mighty Blow]}
  - {position: Gutter Runner, count: 1, skills: [Block, Tackle]}
  - {position: Skaven Thrower, count: 1, skills: [Block, Tackle]}
  - {position: Skaven Clanrat, count: 2, skills: [Block, Tackle]}
  - {position: Skaven Clanrat, count: 1, skills: [Block]}
  - {position: Underworld Goblin Lineman, count: 5}
  - {position: Underworld Snotling, count: 2}
rerolls: 3
apothecary: true
fan-factor: 1
