format: 1
race: halfling
players:
  - {position: Treeman, count: 2, skills: [Guard, Break Tackle]}
  - {position: Halfling, count: 13, skills: [Side Step]}
  - {position: Halfling, count: 1}
rerolls: 4
apothecary: true
fan-factor: 1
