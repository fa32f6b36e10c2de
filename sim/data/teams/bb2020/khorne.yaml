format: 1
race: khorne
players:
  - {position: Bloodspawn, count: 1}
  - {position: Bloodseeker, count: 2}
  - {position: Khorngor, count: 2}
  - {position: Bloodborn Marauder Lineman, count: 6}
rerolls: 3
