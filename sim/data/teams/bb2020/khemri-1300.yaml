format: 1
race: khemri
players:
  - {position: Tomb Guardian, count: 3, skills: [Guard]}
  - {position: Tomb Guardian, count: 1, skills: [Mighty Blow]}
  - {position: Anointed Blitzer, count: 1, skills: [Mighty Blow]}
  - {position: Anointed Blitzer, count: 1, skills: [Tackle]}
  - {position: Anointed Thrower, count: 1, skills: [Block]}
  - {position: Anointed Thrower, count: 1}
  - {position: Skeleton Lineman, count: 1, skills: [Dirty Player]}
  - {position: Skeleton Lineman, count: 4}
rerolls: 3
fan-factor: 1
