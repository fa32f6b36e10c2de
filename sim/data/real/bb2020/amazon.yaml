# The roster of June 2022, which the real games were played with.
format: 1
race: amazon
players:
  - {position: Koka Kalim Blitzer, count: 4}
  - {position: Eagle Warrior Thrower, count: 1}
  - {position: Piranha Warrior Catcher, count: 1}
  - {position: Tribal Linewoman, count: 6}
rerolls: 3
fan-factor: 4
roster:
  reroll: 50k
  positions:
    Tribal Linewoman: {most: 16, cost: 50k, MA: 6, ST: 3, AG: 3+, PA: 4+, AV: 8+,
      access: G, skills: [Dodge]}
    Eagle Warrior Thrower: {most: 2, cost: 75k, MA: 6, ST: 3, AG: 3+, PA: 3+, AV: 8+,
      access: GP, skills: [Dodge, Pass]}
    Piranha Warrior Catcher: {most: 2, cost: 75k, MA: 6, ST: 3, AG: 3+, PA: 5+, AV: 8+,
      access: GA, skills: [Catch, Dodge]}
    Koka Kalim Blitzer: {most: 4, cost: 90k, MA: 6, ST: 3, AG: 3+, PA: 5+, AV: 8+,
      access: GS, skills: [Block, Dodge]}
