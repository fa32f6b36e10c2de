format: 1
race: halfling
players:
  - {position: Altern Forest Treeman, count: 2, skills: [Block, Guard]}
  - {position: Halfling Hefty, count: 2, skills: [Block]}
  - {position: Halfling Catcher, count: 2, skills: [Sidestep]}
  - {position: Halfling Hopeful Lineman, count: 1, skills: [Diving Tackle]}
  - {position: Halfling Hopeful Lineman, count: 9}
rerolls: 4
apothecary: true
