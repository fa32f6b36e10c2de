format: 1
race: skaven
players:
  - {position: Gutter Runner, count: 2, skills: [Block]}
  - {position: Gutter Runner, count: 1, skills: [Wrestle]}
  - {position: Gutter Runner, count: 1, skills: [Strip Ball]}
  - {position: Blitzer, count: 1, skills: [Mighty Blow]}
  - {position: Blitzer, count: 1, skills: [Guard]}
  - {position: Thrower, count: 1}
  - {position: Rat Ogre, count: 1}
  - {position: Skaven Clanrat Lineman, count: 4}
rerolls: 3
apothecary: true
fan-factor: 2
