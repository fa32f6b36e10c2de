format: 1
race: human
players:
  - {position: Blitzer, count: 4}
  - {position: Ogre, count: 1}
  - {position: Thrower, count: 1}
  - {position: Catcher, count: 1}
  - {position: Human Lineman, count: 4}
rerolls: 3
fan-factor: 2
