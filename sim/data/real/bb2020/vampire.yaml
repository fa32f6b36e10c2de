# The roster of June 2022, which the real games were played with.
format: 1
race: vampire
players:
  - {position: Vampire Blitzer, count: 3}
  - {position: Thrall Lineman, count: 9}
rerolls: 4
fan-factor: 3
roster:
  reroll: 70k
  positions:
    Thrall Lineman: {most: 12, cost: 40k, MA: 6, ST: 3, AG: 3+, PA: 5+, AV: 8+,
      access: G}
    Vampire Blitzer: {most: 6, cost: 110k, MA: 6, ST: 4, AG: 2+, PA: 3+, AV: 9+,
      access: GAS, skills: [Animal Savagery, Hypnotic Gaze, Regeneration]}
