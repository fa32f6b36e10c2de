format: 1
race: imperial-nobility
players:
  - {position: Noble Blitzer, count: 2, skills: [Dodge]}
  - {position: Bodyguard, count: 4, skills: [Block]}
  - {position: Imperial Thrower, count: 1, skills: [Block]}
  - {position: Imperial Retainer Lineman, count: 1, skills: [Block]}
  - {position: Imperial Retainer Lineman, count: 4}
rerolls: 3
apothecary: true
fan-factor: 1
