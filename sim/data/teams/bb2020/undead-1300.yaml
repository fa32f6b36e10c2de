format: 1
race: undead
players:
  - {position: Mummy, count: 2, skills: [Guard]}
  - {position: Wight Blitzer, count: 1, skills: [Tackle]}
  - {position: Wight Blitzer, count: 1, skills: [Mighty Blow]}
  - {position: Ghoul Runner, count: 2, skills: [Block]}
  - {position: Ghoul Runner, count: 1, skills: [Wrestle]}
  - {position: Ghoul Runner, count: 1, skills: [Sure Hands]}
  - {position: Zombie Lineman, count: 5}
rerolls: 3
