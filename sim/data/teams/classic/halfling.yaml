format: 1
race: halfling
players:
  - {position: Treeman, count: 2}
  - {position: Halfling, count: 14}
rerolls: 4
apothecary: true
fan-factor: 5
