format: 1
race: khemri
players:
  - {position: Tomb Guardian, count: 1, skills: [Mighty Blow, Guard]}
  - {position: Tomb Guardian, count: 1, skills: [Guard, Mighty Blow]}
  - {position: Tomb Guardian, count: 1, skills: [Guard]}
  - {position: Tomb Guardian, count: 1, skills: [Mighty Blow]}
  - {position: Blitz-Ra, count: 2, skills: [Guard]}
  - {position: Thro-Ra, count: 2, skills: [Block]}
  - {position: Skeleton, count: 4}
rerolls: 3
fan-factor: 1
