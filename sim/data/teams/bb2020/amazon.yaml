format: 1
race: amazon
players:
  - {position: Jaguar Warrior Blocker, count: 2}
  - {position: Piranha Warrior Blitzer, count: 2}
  - {position: Python Warrior Thrower, count: 1}
  - {position: Eagle Warrior Linewoman, count: 6}
rerolls: 3
fan-factor: 4
