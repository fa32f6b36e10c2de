format: 1
race: underworld
players:
  - {position: Rat Ogre, count: 1}
  - {position: Skaven Blitzer, count: 1}
  - {position: Gutter Runner, count: 1}
  - {position: Skaven Thrower, count: 1}
  - {position: Skaven Clanrat, count: 3}
  - {position: Goblin Lineman, count: 5}
  - {position: Snotling Lineman, count: 2}
rerolls: 3
fan-factor: 1
