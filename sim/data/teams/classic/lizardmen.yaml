format: 1
race: lizardmen
players:
  - {position: Saurus, count: 6}
  - {position: Kroxigor, count: 1}
  - {position: Skink, count: 4}
rerolls: 2
fan-factor: 2
