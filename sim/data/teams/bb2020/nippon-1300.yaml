format: 1
race: nippon
players:
  - {position: Samurai, count: 2, skills: [Guard]}
  - {position: Samurai, count: 2, skills: [Mighty Blow]}
  - {position: Ninja, count: 2, skills: [Block]}
  - {position: Warrior Monk, count: 2, skills: [Block]}
  - {position: Ashigaru, count: 5}
rerolls: 3
apothecary: true
