format: 1
race: chaos
players:
  - {position: Chaos Warrior, count: 4}
  - {position: Beastman, count: 7}
rerolls: 3
