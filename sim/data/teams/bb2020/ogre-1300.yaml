format: 1
race: ogre
players:
  - {position: Ogre Blocker, count: 2, skills: [Guard]}
  - {position: Ogre Blocker, count: 3}
  - {position: Ogre Runt Punter, count: 1}
  - {position: Gnoblar Lineman, count: 10}
rerolls: 3
apothecary: true
