format: 1
race: human
players:
  - {position: Blitzer, count: 4}
  - {position: Thrower, count: 1}
  - {position: Catcher, count: 1}
  - {position: Lineman, count: 6}
rerolls: 3
apothecary: true
