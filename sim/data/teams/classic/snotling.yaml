format: 1
race: snotling
players:
  - {position: Troll, count: 2}
  - {position: Pump Wagon, count: 2}
  - {position: Fungus Flinga, count: 1}
  - {position: Fun-hoppa, count: 2}
  - {position: Stilty Runna, count: 2}
  - {position: Snotling, count: 7}
rerolls: 4
apothecary: true
fan-factor: 2
