format: 1
race: vampire
players:
  - {position: Vampire Runner, count: 2, skills: [Dodge]}
  - {position: Vampire Blitzer, count: 2, skills: [Block]}
  - {position: Vampire Thrower, count: 1, skills: [Dodge]}
  - {position: Thrall Lineman, count: 9}
rerolls: 4
apothecary: true
fan-factor: 2
