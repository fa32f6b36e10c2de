# What each race may buy. The first position is its lineman. `access` names skill groups.
chaos:
  name: Chaos
  also: [Chaos Chosen]
  reroll: 60k
  positions:
    Beastman: {most: 16, cost: 60k, MA: 6, ST: 3, AG: 3, AV: 8, access: GSM, skills: [Horns]}
    Chaos Warrior: {most: 4, cost: 100k, MA: 5, ST: 4, AG: 3, AV: 9, access: GSM}
dwarf:
  name: Dwarf
  also: [Dwarves, Dwarfs]
  reroll: 50k
  positions:
    Blocker: {most: 16, cost: 70k, MA: 4, ST: 3, AG: 2, AV: 9, access: GS, skills: [Block, Tackle, Thick Skull]}
    Runner: {most: 2, cost: 80k, MA: 6, ST: 3, AG: 3, AV: 8, access: GP, skills: [Sure Hands, Thick Skull]}
    Blitzer: {most: 2, cost: 80k, MA: 5, ST: 3, AG: 3, AV: 9, access: GS, skills: [Block, Thick Skull]}
    Troll Slayer: {most: 2, cost: 90k, MA: 5, ST: 3, AG: 2, AV: 8, access: GS, skills: [Block, Dauntless, Frenzy, Thick Skull]}
human:
  name: Human
  also: [Humans]
  reroll: 50k
  positions:
    Lineman: {most: 16, cost: 50k, MA: 6, ST: 3, AG: 3, AV: 8, access: G}
    Catcher: {most: 4, cost: 70k, MA: 8, ST: 2, AG: 3, AV: 7, access: GA, skills: [Catch, Dodge]}
    Thrower: {most: 2, cost: 70k, MA: 6, ST: 3, AG: 3, AV: 8, access: GP, skills: [Sure Hands, Pass]}
    Blitzer: {most: 4, cost: 90k, MA: 7, ST: 3, AG: 3, AV: 8, access: GS, skills: [Block]}
orc:
  name: Orc
  also: [Orcs]
  reroll: 60k
  positions:
    Lineman: {most: 16, cost: 50k, MA: 5, ST: 3, AG: 3, AV: 9, access: G}
    Thrower: {most: 2, cost: 70k, MA: 5, ST: 3, AG: 3, AV: 8, access: GP, skills: [Sure Hands, Pass]}
    Black Orc Blocker: {most: 4, cost: 80k, MA: 4, ST: 4, AG: 2, AV: 9, access: GS}
    Blitzer: {most: 4, cost: 80k, MA: 6, ST: 3, AG: 3, AV: 9, access: GS, skills: [Block]}
skaven:
  name: Skaven
  reroll: 60k
  positions:
    Lineman: {most: 16, cost: 50k, MA: 7, ST: 3, AG: 3, AV: 7, access: G}
    Thrower: {most: 2, cost: 70k, MA: 7, ST: 3, AG: 3, AV: 7, access: GP, skills: [Pass, Sure Hands]}
    Gutter Runner: {most: 4, cost: 80k, MA: 9, ST: 2, AG: 4, AV: 7, access: GA, skills: [Dodge]}
    Blitzer: {most: 2, cost: 90k, MA: 7, ST: 3, AG: 3, AV: 8, access: GS, skills: [Block]}
wood-elf:
  name: Wood Elf
  also: [Wood Elves]
  reroll: 50k
  positions:
    Lineman: {most: 16, cost: 70k, MA: 7, ST: 3, AG: 4, AV: 7, access: GA}
    Catcher: {most: 4, cost: 90k, MA: 8, ST: 2, AG: 4, AV: 7, access: GA, skills: [Catch, Dodge, Sprint]}
    Thrower: {most: 2, cost: 90k, MA: 7, ST: 3, AG: 4, AV: 7, access: GAP, skills: [Pass]}
    Wardancer: {most: 2, cost: 120k, MA: 8, ST: 3, AG: 4, AV: 7, access: GA, skills: [Block, Dodge, Leap]}
