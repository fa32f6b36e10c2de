format: 1
race: nurgle
players:
  - {position: Bloater, count: 4, skills: [Block]}
  - {position: Rotspawn, count: 1, skills: [Guard]}
  - {position: Pestigor, count: 1, skills: [Sure Hands]}
  - {position: Pestigor, count: 1, skills: [Block]}
  - {position: Rotter Lineman, count: 5}
rerolls: 3
fan-factor: 2
