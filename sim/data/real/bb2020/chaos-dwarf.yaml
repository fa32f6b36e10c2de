# The roster of June 2022, which the real games were played with.
format: 1
race: chaos-dwarf
players:
  - {position: Chaos Dwarf Blocker, count: 6}
  - {position: Bull Centaur Blitzer, count: 2}
  - {position: Hobgoblin Lineman, count: 4}
rerolls: 2
fan-factor: 2
roster:
  reroll: 70k
  positions:
    Hobgoblin Lineman: {most: 16, cost: 40k, MA: 6, ST: 3, AG: 3+, PA: 4+, AV: 8+,
      access: G}
    Chaos Dwarf Blocker: {most: 6, cost: 70k, MA: 4, ST: 3, AG: 4+, PA: 6+, AV: 10+,
      access: GS, skills: [Block, Tackle, Thick Skull]}
    Bull Centaur Blitzer: {most: 2, cost: 130k, MA: 6, ST: 4, AG: 4+, PA: 6+, AV: 10+,
      access: GS, skills: [Sprint, Sure Feet, Thick Skull]}
    Enslaved Minotaur: {most: 1, cost: 150k, MA: 5, ST: 5, AG: 4+, PA: none, AV: 9+,
      access: S, skills: [Animal Savagery, Frenzy, Horns, Loner (4+), Mighty Blow, Thick Skull]}
