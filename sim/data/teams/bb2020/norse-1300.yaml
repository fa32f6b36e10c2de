format: 1
race: norse
players:
  - {position: Norse Berzerker, count: 2, skills: [Mighty Blow]}
  - {position: Ulfwerener, count: 2, skills: [Block]}
  - {position: Valkyrie, count: 1, skills: [Block]}
  - {position: Yhetee, count: 1}
  - {position: Beer Boar, count: 1}
  - {position: Norse Raider Lineman, count: 6}
rerolls: 3
apothecary: true
fan-factor: 2
