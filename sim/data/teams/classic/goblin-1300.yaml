format: 1
race: goblin
players:
  - {position: Troll, count: 2, skills: [Guard, Stand Firm]}
  - {position: Fanatic, count: 1}
  - {position: Looney, count: 1}
  - {position: Pogoer, count: 1, skills: [Side Step]}
  - {position: Bombardier, count: 1}
  - {position: Goblin, count: 8, skills: [Side Step]}
  - {position: Goblin, count: 1}
rerolls: 3
apothecary: true
fan-factor: 1
