format: 1
race: chaos
players:
  - {position: Chosen Blocker, count: 2, skills: [Block]}
  - {position: Chosen Blocker, count: 2, skills: [Block, Guard]}
  - {position: Beastman Runner Lineman, count: 1, skills: [Sure Hands]}
  - {position: Beastman Runner Lineman, count: 1, skills: [Wrestle]}
  - {position: Beastman Runner Lineman, count: 1, skills: [Block]}
  - {position: Beastman Runner Lineman, count: 5}
rerolls: 3
apothecary: true
fan-factor: 1
