format: 1
race: amazon
players:
  - {position: Blitzer, count: 4, skills: [Tackle]}
  - {position: Thrower, count: 1, skills: [Block, Tackle]}
  - {position: Thrower, count: 1, skills: [Block]}
  - {position: Catcher, count: 2, skills: [Block]}
  - {position: Linewoman, count: 4, skills: [Block]}
rerolls: 3
apothecary: true
