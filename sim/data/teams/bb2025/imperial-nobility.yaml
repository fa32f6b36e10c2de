format: 1
race: imperial-nobility
players:
  - {position: Ogre, count: 1}
  - {position: Noble Blitzer, count: 2}
  - {position: Bodyguard, count: 4}
  - {position: Imperial Thrower, count: 1}
  - {position: Imperial Retainer, count: 3}
rerolls: 2
fan-factor: 2
