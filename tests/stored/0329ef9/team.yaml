# Worth 1,295k as written. `pitchlab teams FILE` checks it.
format: 1
edition: bb2020
name: "Orc"
race: "Orc"
players:  # A line can add skills, as in `skills: [Block, Guard]`.
  - {position: "Blitzer", count: 2, skills: [Mighty Blow]}
  - {position: "Blitzer", count: 2, skills: [Guard]}
  - {position: "Big Un", count: 4, skills: [Block]}
  - {position: "Thrower", count: 1}
  - {position: "Orc Lineman", count: 3}
rerolls: 3
apothecary: true
fan-factor: 1
# caster: {position: "Orc Lineman", level: 1, spells: [lightning-bolt]}

# What the race may buy. Change it to make a race of your own.
roster:
  reroll: 60000
  apothecary: true
  positions:
    "Orc Lineman": {most: 16, cost: 50000, MA: 5, ST: 3, AG: 3+, PA: 4+, AV: 10+, access: "G", skills: ["Animosity (Orc Linemen)"]}
    "Thrower": {most: 2, cost: 65000, MA: 5, ST: 3, AG: 3+, PA: 3+, AV: 9+, access: "GP", skills: ["Animosity (All)", Pass, Sure Hands]}
    "Blitzer": {most: 4, cost: 80000, MA: 6, ST: 3, AG: 3+, PA: 4+, AV: 10+, access: "GS", skills: ["Animosity (All)", Block]}
    "Big Un": {most: 4, cost: 90000, MA: 5, ST: 4, AG: 4+, PA: none, AV: 10+, access: "GS", skills: ["Animosity (Big Uns)"]}
    "Goblin": {most: 4, cost: 40000, MA: 6, ST: 2, AG: 3+, PA: 4+, AV: 8+, access: "A", skills: [Dodge, Right Stuff, Stunty]}
    "Untrained Troll": {most: 1, cost: 115000, MA: 4, ST: 5, AG: 5+, PA: 5+, AV: 10+, access: "S", skills: [Always Hungry, Loner (4+), Mighty Blow, Projectile Vomit, Really Stupid, Regeneration, Throw Team-mate]}
