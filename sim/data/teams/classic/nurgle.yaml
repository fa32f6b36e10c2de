format: 1
race: nurgle
players:
  - {position: Nurgle Warrior, count: 4}
  - {position: Beast of Nurgle, count: 1}
  - {position: Pestigor, count: 1}
  - {position: Rotter, count: 5}
rerolls: 2
