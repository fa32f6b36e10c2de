format: 1
race: human
players:
  - {position: Blitzer, count: 2, skills: [Guard]}
  - {position: Blitzer, count: 1, skills: [Mighty Blow]}
  - {position: Blitzer, count: 1, skills: [Tackle]}
  - {position: Ogre, count: 1, skills: [Guard]}
  - {position: Thrower, count: 1, skills: [Block]}
  - {position: Catcher, count: 2, skills: [Block]}
  - {position: Human Lineman, count: 1, skills: [Dirty Player]}
  - {position: Human Lineman, count: 3}
rerolls: 3
apothecary: true
fan-factor: 3
