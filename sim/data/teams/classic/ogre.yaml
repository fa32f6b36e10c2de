format: 1
race: ogre
players:
  - {position: Ogre, count: 5}
  - {position: Snotling, count: 8}
rerolls: 2
