format: 1
race: nurgle
players:
  - {position: Nurgle Warrior, count: 2, skills: [Block, Guard]}
  - {position: Nurgle Warrior, count: 2, skills: [Block]}
  - {position: Beast of Nurgle, count: 1, skills: [Guard, Stand Firm]}
  - {position: Pestigor, count: 1, skills: [Block]}
  - {position: Rotter, count: 6}
rerolls: 3
fan-factor: 1
