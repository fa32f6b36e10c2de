format: 1
race: khorne
players:
  - {position: Bloodspawn, count: 1, skills: [Guard]}
  - {position: Bloodseeker, count: 2, skills: [Block]}
  - {position: Khorngor, count: 2, skills: [Block]}
  - {position: Bloodborn Marauder, count: 2, skills: [Block]}
  - {position: Bloodborn Marauder, count: 5}
rerolls: 3
apothecary: true
