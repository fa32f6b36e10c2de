format: 1
race: khemri
players:
  - {position: Tomb Guardian, count: 4}
  - {position: Anointed Blitzer, count: 2}
  - {position: Anointed Thrower, count: 1}
  - {position: Skeleton Lineman, count: 5}
rerolls: 2
fan-factor: 1
