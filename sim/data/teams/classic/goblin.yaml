format: 1
race: goblin
players:
  - {position: Troll, count: 2}
  - {position: Fanatic, count: 1}
  - {position: Looney, count: 1}
  - {position: Pogoer, count: 1}
  - {position: Bombardier, count: 1}
  - {position: Goblin, count: 9}
rerolls: 3
fan-factor: 2
