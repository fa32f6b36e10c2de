format: 1
race: snotling
players:
  - {position: Troll, count: 2, skills: [Guard, Stand Firm]}
  - {position: Pump Wagon, count: 2}
  - {position: Fungus Flinga, count: 1}
  - {position: Fun-hoppa, count: 2, skills: [Sure Feet]}
  - {position: Stilty Runna, count: 2, skills: [Sure Feet]}
  - {position: Snotling, count: 7, skills: [Sure Feet]}
rerolls: 4
apothecary: true
fan-factor: 2
