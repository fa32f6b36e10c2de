format: 1
race: khemri
players:
  - {position: Tomb Guardian, count: 4}
  - {position: Blitz-Ra, count: 2}
  - {position: Thro-Ra, count: 1}
  - {position: Skeleton, count: 5}
rerolls: 2
fan-factor: 1
