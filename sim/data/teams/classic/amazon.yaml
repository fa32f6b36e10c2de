format: 1
race: amazon
players:
  - {position: Blitzer, count: 4}
  - {position: Thrower, count: 2}
  - {position: Catcher, count: 1}
  - {position: Linewoman, count: 5}
rerolls: 3
fan-factor: 3
