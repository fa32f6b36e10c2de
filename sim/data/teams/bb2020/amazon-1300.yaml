format: 1
race: amazon
players:
  - {position: Jaguar Warrior Blocker, count: 2, skills: [Guard]}
  - {position: Piranha Warrior Blitzer, count: 1, skills: [Block]}
  - {position: Piranha Warrior Blitzer, count: 1, skills: [Wrestle]}
  - {position: Python Warrior Thrower, count: 1, skills: [Block]}
  - {position: Eagle Warrior Linewoman, count: 2, skills: [Block]}
  - {position: Eagle Warrior Linewoman, count: 1, skills: [Wrestle]}
  - {position: Eagle Warrior Linewoman, count: 5}
rerolls: 3
apothecary: true
fan-factor: 3
