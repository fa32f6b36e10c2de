format: 1
race: lizardmen
players:
  - {position: Saurus, count: 6, skills: [Block]}
  - {position: Kroxigor, count: 1, skills: [Guard]}
  - {position: Skink, count: 5}
rerolls: 3
apothecary: true
fan-factor: 1
