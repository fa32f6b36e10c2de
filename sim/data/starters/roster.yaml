# A new race. Change what you like: after a `#` comes a comment, and the spaces that start a line
# matter. `pitchlab teams FILE` checks this file.
format: 1
race: Newts
edition: bb2020                 # In classic, write AG and AV with no plus, and give no PA.
roster:
  reroll: 60k
  apothecary: true              # Whether it may hire one.
  positions:                    # The first is the lineman. `access` is the initials of its skill groups.
    Eft: {most: 16, cost: 50k, MA: 6, ST: 3, AG: 3+, PA: 5+, AV: 8+, access: G, skills: [Jump Up]}
    Darter: {most: 4, cost: 80k, MA: 8, ST: 2, AG: 2+, PA: 4+, AV: 8+, access: GA, skills: [Dodge]}
    Crest: {most: 2, cost: 100k, MA: 5, ST: 4, AG: 4+, PA: none, AV: 10+, access: GS, skills: [Block]}
