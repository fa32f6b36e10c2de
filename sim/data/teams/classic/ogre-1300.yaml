format: 1
race: ogre
players:
  - {position: Ogre, count: 4, skills: [Guard, Stand Firm]}
  - {position: Ogre, count: 1, skills: [Guard]}
  - {position: Snotling, count: 8}
rerolls: 3
apothecary: true
