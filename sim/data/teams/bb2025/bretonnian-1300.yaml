format: 1
race: bretonnian
players:
  - {position: Grail Knight, count: 2, skills: [Guard]}
  - {position: Bretonnian Knight Catcher, count: 2, skills: [Block]}
  - {position: Bretonnian Knight Thrower, count: 1, skills: [Block]}
  - {position: Bretonnian Squire, count: 4, skills: [Block]}
  - {position: Bretonnian Squire, count: 3}
rerolls: 3
apothecary: true
fan-factor: 2
