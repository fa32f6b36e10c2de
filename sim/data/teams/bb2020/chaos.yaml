format: 1
race: chaos
players:
  - {position: Chosen Blocker, count: 4}
  - {position: Beastman Runner Lineman, count: 7}
rerolls: 3
