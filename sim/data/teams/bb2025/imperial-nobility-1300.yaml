format: 1
race: imperial-nobility
players:
  - {position: Ogre, count: 1, skills: [Guard]}
  - {position: Noble Blitzer, count: 2, skills: [Dodge]}
  - {position: Bodyguard, count: 2, skills: [Block]}
  - {position: Bodyguard, count: 2}
  - {position: Imperial Thrower, count: 1}
  - {position: Imperial Retainer, count: 4}
rerolls: 3
apothecary: true
fan-factor: 1
