format: 1
race: skaven
players:
  - {position: Gutter Runner, count: 3}
  - {position: Blitzer, count: 2}
  - {position: Thrower, count: 1}
  - {position: Skaven Clanrat Lineman, count: 6}
rerolls: 3
fan-factor: 3
