# The rosters that BB2020 began with, for races that it later revised. Older exports have them.
amazon:
  reroll: 50k
  positions:
    Tribal Linewoman: {most: 16, cost: 50k, MA: 6, ST: 3, AG: 3+, PA: 4+, AV: 8+,
      access: G, skills: [Dodge], also: [Eagle Warrior Linewoman]}
    Eagle Warrior Thrower: {most: 2, cost: 75k, MA: 6, ST: 3, AG: 3+, PA: 3+, AV: 8+,
      access: GP, skills: [Dodge, Pass], also: [Python Warrior Thrower]}
    Piranha Warrior Catcher: {most: 2, cost: 75k, MA: 6, ST: 3, AG: 3+, PA: 5+, AV: 8+,
      access: GA, skills: [Catch, Dodge]}
    Koka Kalim Blitzer: {most: 4, cost: 90k, MA: 6, ST: 3, AG: 3+, PA: 5+, AV: 8+,
      access: GS, skills: [Block, Dodge]}
chaos-dwarf:
  reroll: 70k
  positions:
    Hobgoblin Lineman: {most: 16, cost: 40k, MA: 6, ST: 3, AG: 3+, PA: 4+, AV: 8+, access: G}
    Chaos Dwarf Blocker: {most: 6, cost: 70k, MA: 4, ST: 3, AG: 4+, PA: 6+, AV: 10+,
      access: GSm, skills: [Block, Tackle, Thick Skull]}
    Bull Centaur Blitzer: {most: 2, cost: 130k, MA: 6, ST: 4, AG: 4+, PA: 6+, AV: 10+,
      access: GS, skills: [Sprint, Sure Feet, Thick Skull]}
    Enslaved Minotaur: {most: 1, cost: 150k, MA: 5, ST: 5, AG: 4+, PA: none, AV: 9+,
      access: Sm, skills: [Animal Savagery, Frenzy, Horns, Loner (4+), Mighty Blow, Thick Skull]}
norse:
  reroll: 60k
  positions:
    Norse Lineman: {most: 16, cost: 50k, MA: 6, ST: 3, AG: 3+, PA: 4+, AV: 8+,
      access: G, skills: [Block], also: [Norse Raider Lineman]}
    Norse Thrower: {most: 2, cost: 70k, MA: 6, ST: 3, AG: 3+, PA: 3+, AV: 8+,
      access: GP, skills: [Block, Pass]}
    Norse Catcher: {most: 2, cost: 90k, MA: 7, ST: 3, AG: 3+, PA: 5+, AV: 8+,
      access: GA, skills: [Block, Dauntless], also: [Norse Runner]}
    Norse Berserker: {most: 2, cost: 90k, MA: 6, ST: 3, AG: 3+, PA: 5+, AV: 8+,
      access: GS, skills: [Block, Frenzy, Jump Up], also: [Norse Bezerker, Norse Berzerker]}
    Ulfwerener: {most: 2, cost: 105k, MA: 6, ST: 4, AG: 4+, PA: none, AV: 9+,
      access: GS, skills: [Frenzy], also: [Ulfwerenar]}
    Yhetee: {most: 1, cost: 140k, MA: 5, ST: 5, AG: 5+, PA: none, AV: 9+, access: S,
      skills: [Claws, Disturbing Presence, Frenzy, Loner (4+), Unchannelled Fury],
      also: [Yhettee, Snow Troll]}
vampire:
  reroll: 70k
  undead: true
  positions:
    Thrall Lineman: {most: 16, cost: 40k, MA: 6, ST: 3, AG: 3+, PA: 5+, AV: 8+, access: G}
    Vampire Blitzer: {most: 6, cost: 110k, MA: 6, ST: 4, AG: 2+, PA: 3+, AV: 9+,
      access: GAS, skills: [Animal Savagery, Hypnotic Gaze, Regeneration]}
