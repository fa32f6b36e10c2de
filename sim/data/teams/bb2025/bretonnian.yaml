format: 1
race: bretonnian
players:
  - {position: Grail Knight, count: 2}
  - {position: Bretonnian Knight Catcher, count: 2}
  - {position: Bretonnian Knight Thrower, count: 1}
  - {position: Bretonnian Squire, count: 7}
rerolls: 3
fan-factor: 6
