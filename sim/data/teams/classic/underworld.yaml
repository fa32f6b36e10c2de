format: 1
race: underworld
players:
  - {position: Warpstone Troll, count: 1}
  - {position: Skaven Blitzer, count: 2}
  - {position: Skaven Thrower, count: 2}
  - {position: Skaven Lineman, count: 2}
  - {position: Underworld Goblin, count: 6}
rerolls: 3
fan-factor: 2
