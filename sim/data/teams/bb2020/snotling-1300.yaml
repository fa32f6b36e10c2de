format: 1
race: snotling
players:
  - {position: Trained Troll, count: 2, skills: [Block, Guard]}
  - {position: Pump Wagon, count: 2, skills: [Block, Guard]}
  - {position: Fungus Flinga, count: 2}
  - {position: Fun-Hoppa, count: 2}
  - {position: Stilty Runna, count: 2, skills: [Sure Feet]}
  - {position: Snotling Lineman, count: 2, skills: [Sneaky Git]}
  - {position: Snotling Lineman, count: 4}
rerolls: 4
apothecary: true
fan-factor: 2
