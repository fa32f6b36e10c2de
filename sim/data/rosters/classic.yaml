# What each race may buy: LRB6, with BB2016's Snotlings. The first position is its lineman.
# `also` has other names for a race or a position.
# `access` names the skill groups that a player learns from at the usual price.
# A small m means that he can also have mutations, at the higher one.
amazon:
  name: Amazon
  also: [Amazons]
  reroll: 50k
  positions:
    Linewoman: {most: 16, cost: 50k, MA: 6, ST: 3, AG: 3, AV: 7, access: G,
      skills: [Dodge],
      also: [Tribal Linewoman]}
    Thrower: {most: 2, cost: 70k, MA: 6, ST: 3, AG: 3, AV: 7, access: GP,
      skills: [Dodge, Pass],
      also: [Eagle Warrior Thrower]}
    Catcher: {most: 2, cost: 70k, MA: 6, ST: 3, AG: 3, AV: 7, access: GA,
      skills: [Dodge, Catch],
      also: [Piranha Warrior Catcher]}
    Blitzer: {most: 4, cost: 90k, MA: 6, ST: 3, AG: 3, AV: 7, access: GS,
      skills: [Dodge, Block],
      also: [Koka Kalim Blitzer]}
chaos:
  name: Chaos
  also: [Chaos Chosen]
  reroll: 60k
  positions:
    Beastman: {most: 16, cost: 60k, MA: 6, ST: 3, AG: 3, AV: 8, access: GSM,
      skills: [Horns],
      also: [Beastman Runner]}
    Chaos Warrior: {most: 4, cost: 100k, MA: 5, ST: 4, AG: 3, AV: 9, access: GSM,
      also: [Chosen Blocker]}
    Minotaur: {most: 1, cost: 150k, MA: 5, ST: 5, AG: 2, AV: 8, access: SM,
      skills: [Loner, Frenzy, Horns, Mighty Blow, Thick Skull, Wild Animal]}
chaos-dwarf:
  name: Chaos Dwarf
  also: [Chaos Dwarves, Chaos Dwarfs]
  reroll: 70k
  positions:
    Hobgoblin: {most: 16, cost: 40k, MA: 6, ST: 3, AG: 3, AV: 7, access: G,
      also: [Hobgoblin Runner]}
    Chaos Dwarf Blocker: {most: 6, cost: 70k, MA: 4, ST: 3, AG: 2, AV: 9, access: GSm,
      skills: [Block, Tackle, Thick Skull]}
    Bull Centaur: {most: 2, cost: 130k, MA: 6, ST: 4, AG: 2, AV: 9, access: GS,
      skills: [Sprint, Sure Feet, Thick Skull],
      also: [Bull Centaur Blitzer]}
    Minotaur: {most: 1, cost: 150k, MA: 5, ST: 5, AG: 2, AV: 8, access: Sm,
      skills: [Loner, Frenzy, Horns, Mighty Blow, Thick Skull, Wild Animal],
      also: [Enslaved Minotaur]}
chaos-pact:
  name: Chaos Pact
  also: [Pact, Chaos Renegade, Chaos Renegades]
  reroll: 70k
  positions:
    Marauder: {most: 12, cost: 50k, MA: 6, ST: 3, AG: 3, AV: 8, access: GSPM}
    Goblin Renegade: {most: 1, cost: 40k, MA: 6, ST: 2, AG: 3, AV: 7, access: AM,
      skills: [Animosity, Dodge, Right Stuff, Stunty]}
    Skaven Renegade: {most: 1, cost: 50k, MA: 7, ST: 3, AG: 3, AV: 7, access: GM,
      skills: [Animosity]}
    Dark Elf Renegade: {most: 1, cost: 70k, MA: 6, ST: 3, AG: 4, AV: 8, access: GAM,
      skills: [Animosity]}
    Chaos Troll: {most: 1, cost: 110k, MA: 4, ST: 5, AG: 1, AV: 9, access: Sm, skills: [Loner,
      Always Hungry, Mighty Blow, Really Stupid, Regeneration, Throw Team-mate]}
    Chaos Ogre: {most: 1, cost: 140k, MA: 5, ST: 5, AG: 2, AV: 9, access: Sm, skills: [Loner,
      Bone-head, Mighty Blow, Thick Skull, Throw Team-mate]}
    Minotaur: {most: 1, cost: 150k, MA: 5, ST: 5, AG: 2, AV: 8, access: Sm, skills: [Loner, Frenzy,
      Horns, Mighty Blow, Thick Skull, Wild Animal]}
dark-elf:
  name: Dark Elf
  also: [Dark Elves]
  reroll: 50k
  positions:
    Lineman: {most: 16, cost: 70k, MA: 6, ST: 3, AG: 4, AV: 8, access: GA}
    Runner: {most: 2, cost: 80k, MA: 7, ST: 3, AG: 4, AV: 7, access: GAP,
      skills: [Dump-Off]}
    Assassin: {most: 2, cost: 90k, MA: 6, ST: 3, AG: 4, AV: 7, access: GA,
      skills: [Shadowing, Stab]}
    Blitzer: {most: 4, cost: 100k, MA: 7, ST: 3, AG: 4, AV: 8, access: GA,
      skills: [Block]}
    Witch Elf: {most: 2, cost: 110k, MA: 7, ST: 3, AG: 4, AV: 7, access: GA,
      skills: [Frenzy, Dodge, Jump Up]}
dwarf:
  name: Dwarf
  also: [Dwarves, Dwarfs]
  reroll: 50k
  positions:
    Blocker: {most: 16, cost: 70k, MA: 4, ST: 3, AG: 2, AV: 9, access: GS,
      skills: [Block, Tackle, Thick Skull], also: [Longbeard]}
    Runner: {most: 2, cost: 80k, MA: 6, ST: 3, AG: 3, AV: 8, access: GP,
      skills: [Sure Hands, Thick Skull]}
    Blitzer: {most: 2, cost: 80k, MA: 5, ST: 3, AG: 3, AV: 9, access: GS,
      skills: [Block, Thick Skull]}
    Troll Slayer: {most: 2, cost: 90k, MA: 5, ST: 3, AG: 2, AV: 8, access: GS,
      skills: [Block, Dauntless, Frenzy, Thick Skull]}
    Deathroller: {most: 1, cost: 160k, MA: 4, ST: 7, AG: 1, AV: 10, access: S,
      skills: [Loner, Break Tackle, Dirty Player, Juggernaut, Mighty Blow, No Hands, Secret Weapon, Stand Firm]}
elf:
  name: Elf
  also: [Elves, Elven Union, Pro Elf]
  reroll: 50k
  positions:
    Lineman: {most: 16, cost: 60k, MA: 6, ST: 3, AG: 4, AV: 7, access: GA}
    Thrower: {most: 2, cost: 70k, MA: 6, ST: 3, AG: 4, AV: 7, access: GAP,
      skills: [Pass]}
    Catcher: {most: 4, cost: 100k, MA: 8, ST: 3, AG: 4, AV: 7, access: GA,
      skills: [Catch, Nerves of Steel]}
    Blitzer: {most: 2, cost: 110k, MA: 7, ST: 3, AG: 4, AV: 8, access: GA,
      skills: [Block, Side Step]}
goblin:
  name: Goblin
  also: [Goblins]
  reroll: 60k
  positions:
    Goblin: {most: 16, cost: 40k, MA: 6, ST: 2, AG: 3, AV: 7, access: A,
      skills: [Dodge, Right Stuff, Stunty]}
    Bombardier: {most: 1, cost: 40k, MA: 6, ST: 2, AG: 3, AV: 7, access: A,
      skills: [Bombardier, Dodge, Secret Weapon, Stunty], also: [Bomma]}
    Pogoer: {most: 1, cost: 70k, MA: 7, ST: 2, AG: 3, AV: 7, access: A,
      skills: [Dodge, Leap, Stunty, Very Long Legs]}
    Looney: {most: 1, cost: 40k, MA: 6, ST: 2, AG: 3, AV: 7, access: A,
      skills: [Chainsaw, Secret Weapon, Stunty]}
    Fanatic: {most: 1, cost: 70k, MA: 3, ST: 7, AG: 3, AV: 7, access: S,
      skills: [Ball & Chain, No Hands, Secret Weapon, Stunty]}
    Troll: {most: 2, cost: 110k, MA: 4, ST: 5, AG: 1, AV: 9, access: S,
      skills: [Loner, Always Hungry, Mighty Blow, Really Stupid, Regeneration, Throw Team-mate]}
halfling:
  name: Halfling
  also: [Halflings]
  reroll: 60k
  positions:
    Halfling: {most: 16, cost: 30k, MA: 5, ST: 2, AG: 3, AV: 6, access: A,
      skills: [Dodge, Right Stuff, Stunty]}
    Treeman: {most: 2, cost: 120k, MA: 2, ST: 6, AG: 1, AV: 10, access: S,
      skills: [Mighty Blow, Stand Firm, Strong Arm, Take Root, Thick Skull, Throw Team-mate]}
high-elf:
  name: High Elf
  also: [High Elves]
  reroll: 50k
  positions:
    Lineman: {most: 16, cost: 70k, MA: 6, ST: 3, AG: 4, AV: 8, access: GA}
    Thrower: {most: 2, cost: 90k, MA: 6, ST: 3, AG: 4, AV: 8, access: GAP,
      skills: [Pass, Safe Throw]}
    Catcher: {most: 4, cost: 90k, MA: 8, ST: 3, AG: 4, AV: 7, access: GA,
      skills: [Catch]}
    Blitzer: {most: 2, cost: 100k, MA: 7, ST: 3, AG: 4, AV: 8, access: GA,
      skills: [Block]}
human:
  name: Human
  also: [Humans]
  reroll: 50k
  positions:
    Lineman: {most: 16, cost: 50k, MA: 6, ST: 3, AG: 3, AV: 8, access: G}
    Catcher: {most: 4, cost: 70k, MA: 8, ST: 2, AG: 3, AV: 7, access: GA,
      skills: [Catch, Dodge]}
    Thrower: {most: 2, cost: 70k, MA: 6, ST: 3, AG: 3, AV: 8, access: GP,
      skills: [Sure Hands, Pass]}
    Blitzer: {most: 4, cost: 90k, MA: 7, ST: 3, AG: 3, AV: 8, access: GS,
      skills: [Block]}
    Ogre: {most: 1, cost: 140k, MA: 5, ST: 5, AG: 2, AV: 9, access: S,
      skills: [Loner, Bone-head, Mighty Blow, Thick Skull, Throw Team-mate]}
khemri:
  name: Khemri
  also: [Tomb Kings]
  reroll: 70k
  apothecary: false
  undead: true
  positions:
    Skeleton: {most: 16, cost: 40k, MA: 5, ST: 3, AG: 2, AV: 7, access: G,
      skills: [Regeneration, Thick Skull]}
    Thro-Ra: {most: 2, cost: 70k, MA: 6, ST: 3, AG: 2, AV: 7, access: GP,
      skills: [Pass, Regeneration, Sure Hands], also: [Throw-Ra, Anointed Thrower]}
    Blitz-Ra: {most: 2, cost: 90k, MA: 6, ST: 3, AG: 2, AV: 8, access: GS,
      skills: [Block, Regeneration], also: [Anointed Blitzer]}
    Tomb Guardian: {most: 4, cost: 100k, MA: 4, ST: 5, AG: 1, AV: 9, access: S,
      skills: [Decay, Regeneration]}
lizardmen:
  name: Lizardmen
  also: [Lizardman]
  reroll: 60k
  positions:
    Skink: {most: 16, cost: 60k, MA: 8, ST: 2, AG: 3, AV: 7, access: A,
      skills: [Dodge, Stunty],
      also: [Skink Runner]}
    Saurus: {most: 6, cost: 80k, MA: 6, ST: 4, AG: 1, AV: 9, access: GS,
      also: [Saurus Blocker]}
    Kroxigor: {most: 1, cost: 140k, MA: 6, ST: 5, AG: 1, AV: 9, access: S,
      skills: [Loner, Bone-head, Mighty Blow, Prehensile Tail, Thick Skull]}
necromantic:
  name: Necromantic
  also: [Necromantic Horror]
  reroll: 70k
  apothecary: false
  special-rules: [Masters of Undeath]
  undead: true
  positions:
    Zombie: {most: 16, cost: 40k, MA: 4, ST: 3, AG: 2, AV: 8, access: G,
      skills: [Regeneration]}
    Ghoul: {most: 2, cost: 70k, MA: 7, ST: 3, AG: 3, AV: 7, access: GA,
      skills: [Dodge],
      also: [Ghoul Runner]}
    Wight: {most: 2, cost: 90k, MA: 6, ST: 3, AG: 3, AV: 8, access: GS,
      skills: [Block, Regeneration],
      also: [Wight Blitzer]}
    Flesh Golem: {most: 2, cost: 110k, MA: 4, ST: 4, AG: 2, AV: 9, access: GS,
      skills: [Regeneration, Stand Firm, Thick Skull]}
    Werewolf: {most: 2, cost: 120k, MA: 8, ST: 3, AG: 3, AV: 8, access: GA,
      skills: [Claw, Frenzy, Regeneration]}
# A fan roster, converted from BB2020 notation.
nippon:
  name: Nippon
  also: [Nipponese]
  fan-made: true
  reroll: 60k
  positions:
    Ashigaru: {most: 16, cost: 50k, MA: 6, ST: 3, AG: 3, AV: 8,
      access: G}
    Samurai: {most: 4, cost: 85k, MA: 7, ST: 3, AG: 3, AV: 8,
      access: GS, skills: [Block]}
    Warrior Monk: {most: 2, cost: 70k, MA: 7, ST: 3, AG: 3, AV: 7,
      access: GA, skills: [Claws]}
    Ninja: {most: 2, cost: 90k, MA: 8, ST: 2, AG: 4, AV: 7,
      access: GA, skills: [Dodge, Leap]}
norse:
  name: Norse
  reroll: 60k
  positions:
    Lineman: {most: 16, cost: 50k, MA: 6, ST: 3, AG: 3, AV: 7, access: G,
      skills: [Block]}
    Thrower: {most: 2, cost: 70k, MA: 6, ST: 3, AG: 3, AV: 7, access: GP,
      skills: [Block, Pass]}
    Runner: {most: 2, cost: 90k, MA: 7, ST: 3, AG: 3, AV: 7, access: GA,
      skills: [Block, Dauntless], also: [Catcher]}
    Berserker: {most: 2, cost: 90k, MA: 6, ST: 3, AG: 3, AV: 7, access: GS,
      skills: [Block, Frenzy, Jump Up], also: [Blitzer]}
    Ulfwerener: {most: 2, cost: 110k, MA: 6, ST: 4, AG: 2, AV: 8, access: GS,
      skills: [Frenzy], also: [Ulfwerenar, Norse Werewolf]}
    Snow Troll: {most: 1, cost: 140k, MA: 5, ST: 5, AG: 1, AV: 8, access: S,
      skills: [Loner, Claw, Disturbing Presence, Frenzy, Wild Animal], also: [Yhetee, Troll Snow]}
nurgle:
  name: Nurgle
  reroll: 70k
  apothecary: false
  positions:
    Rotter: {most: 16, cost: 40k, MA: 5, ST: 3, AG: 3, AV: 8, access: GM,
      skills: [Decay, Nurgle's Rot]}
    Pestigor: {most: 4, cost: 80k, MA: 6, ST: 3, AG: 3, AV: 8, access: GSM,
      skills: [Horns, Nurgle's Rot, Regeneration]}
    Nurgle Warrior: {most: 4, cost: 110k, MA: 4, ST: 4, AG: 2, AV: 9, access: GSM,
      skills: [Disturbing Presence, Foul Appearance, Nurgle's Rot, Regeneration], also: [Bloater]}
    Beast of Nurgle: {most: 1, cost: 140k, MA: 4, ST: 5, AG: 1, AV: 9, access: Sm,
      skills: [Loner, Disturbing Presence, Foul Appearance, Mighty Blow, Nurgle's Rot, Really Stupid, Regeneration, Tentacles],
      also: [Rotspawn]}
ogre:
  name: Ogre
  also: [Ogres]
  reroll: 70k
  positions:
    Snotling: {most: 16, cost: 20k, MA: 5, ST: 1, AG: 3, AV: 5, access: A,
      skills: [Dodge, Right Stuff, Side Step, Stunty, Titchy]}
    Ogre: {most: 6, cost: 140k, MA: 5, ST: 5, AG: 2, AV: 9, access: S,
      skills: [Bone-head, Mighty Blow, Thick Skull, Throw Team-mate]}
orc:
  name: Orc
  also: [Orcs]
  reroll: 60k
  positions:
    Lineman: {most: 16, cost: 50k, MA: 5, ST: 3, AG: 3, AV: 9, access: G}
    Goblin: {most: 4, cost: 40k, MA: 6, ST: 2, AG: 3, AV: 7, access: A,
      skills: [Right Stuff, Dodge, Stunty]}
    Thrower: {most: 2, cost: 70k, MA: 5, ST: 3, AG: 3, AV: 8, access: GP,
      skills: [Sure Hands, Pass]}
    Black Orc Blocker: {most: 4, cost: 80k, MA: 4, ST: 4, AG: 2, AV: 9, access: GS}
    Blitzer: {most: 4, cost: 80k, MA: 6, ST: 3, AG: 3, AV: 9, access: GS,
      skills: [Block]}
    Troll: {most: 1, cost: 110k, MA: 4, ST: 5, AG: 1, AV: 9, access: S,
      skills: [Loner, Always Hungry, Mighty Blow, Really Stupid, Regeneration, Throw Team-mate]}
skaven:
  name: Skaven
  reroll: 60k
  positions:
    Lineman: {most: 16, cost: 50k, MA: 7, ST: 3, AG: 3, AV: 7, access: Gm}
    Thrower: {most: 2, cost: 70k, MA: 7, ST: 3, AG: 3, AV: 7, access: GPm,
      skills: [Pass, Sure Hands]}
    Gutter Runner: {most: 4, cost: 80k, MA: 9, ST: 2, AG: 4, AV: 7, access: GAm,
      skills: [Dodge]}
    Blitzer: {most: 2, cost: 90k, MA: 7, ST: 3, AG: 3, AV: 8, access: GSm,
      skills: [Block]}
    Rat Ogre: {most: 1, cost: 150k, MA: 6, ST: 5, AG: 2, AV: 8, access: Sm,
      skills: [Loner, Frenzy, Mighty Blow, Prehensile Tail, Wild Animal]}
slann:
  name: Slann
  also: [Slann (NAF)]
  reroll: 50k
  positions:
    Lineman: {most: 16, cost: 60k, MA: 6, ST: 3, AG: 3, AV: 8, access: G, skills: [Leap,
      Very Long Legs]}
    Catcher: {most: 4, cost: 80k, MA: 7, ST: 2, AG: 4, AV: 7, access: GA, skills: [Diving Catch,
      Leap, Very Long Legs]}
    Blitzer: {most: 4, cost: 110k, MA: 7, ST: 3, AG: 3, AV: 8, access: GAS, skills: [Diving Tackle,
      Jump Up, Leap, Very Long Legs]}
    Kroxigor: {most: 1, cost: 140k, MA: 6, ST: 5, AG: 1, AV: 9, access: S, skills: [Loner,
      Bone-head, Mighty Blow, Prehensile Tail, Thick Skull]}
snotling:
  name: Snotling
  also: [Snotlings]
  reroll: 60k
  positions:
    Snotling: {most: 16, cost: 20k, MA: 5, ST: 1, AG: 3, AV: 5, access: A,
      skills: [Disposable, Dodge, Right Stuff, Side Step, Stunty, Swarming, Titchy]}
    Fungus Flinga: {most: 2, cost: 30k, MA: 5, ST: 1, AG: 3, AV: 5, access: AP,
      skills: [Bombardier, Dodge, Right Stuff, Secret Weapon, Side Step, Stunty]}
    Fun-hoppa: {most: 2, cost: 20k, MA: 6, ST: 1, AG: 3, AV: 5, access: A,
      skills: [Dodge, Leap, Very Long Legs, Right Stuff, Side Step, Stunty]}
    Stilty Runna: {most: 2, cost: 20k, MA: 6, ST: 1, AG: 3, AV: 5, access: A,
      skills: [Dodge, Right Stuff, Side Step, Sprint, Stunty]}
    Pump Wagon: {most: 2, cost: 110k, MA: 4, ST: 5, AG: 1, AV: 9, access: S,
      skills: [Dirty Player, Juggernaut, Mighty Blow, Really Stupid, Secret Weapon, Stand Firm]}
    Troll: {most: 2, cost: 110k, MA: 4, ST: 5, AG: 1, AV: 9, access: S,
      skills: [Always Hungry, Loner, Mighty Blow, Really Stupid, Regeneration, Throw Team-mate]}
undead:
  name: Undead
  also: [Shambling Undead]
  reroll: 70k
  apothecary: false
  special-rules: [Masters of Undeath]
  undead: true
  positions:
    Skeleton: {most: 16, cost: 40k, MA: 5, ST: 3, AG: 2, AV: 7, access: G,
      skills: [Regeneration, Thick Skull]}
    Zombie: {most: 16, cost: 40k, MA: 4, ST: 3, AG: 2, AV: 8, access: G,
      skills: [Regeneration], keywords: [Raised]}
    Ghoul: {most: 4, cost: 70k, MA: 7, ST: 3, AG: 3, AV: 7, access: GA,
      skills: [Dodge],
      also: [Ghoul Runner]}
    Wight: {most: 2, cost: 90k, MA: 6, ST: 3, AG: 3, AV: 8, access: GS,
      skills: [Block, Regeneration],
      also: [Wight Blitzer]}
    Mummy: {most: 2, cost: 120k, MA: 3, ST: 5, AG: 1, AV: 9, access: S,
      skills: [Mighty Blow, Regeneration]}
underworld:
  name: Underworld
  also: [Underworld Denizens]
  reroll: 70k
  positions:
    Underworld Goblin: {most: 12, cost: 40k, MA: 6, ST: 2, AG: 3, AV: 7, access: AM, skills: [Dodge,
      Right Stuff, Stunty]}
    Skaven Lineman: {most: 2, cost: 50k, MA: 7, ST: 3, AG: 3, AV: 7, access: GM,
      skills: [Animosity (Goblin and Troll)]}
    Skaven Thrower: {most: 2, cost: 70k, MA: 7, ST: 3, AG: 3, AV: 7, access: GPM,
      skills: [Animosity (Goblin and Troll), Pass, Sure Hands]}
    Skaven Blitzer: {most: 2, cost: 90k, MA: 7, ST: 3, AG: 3, AV: 8, access: GSM,
      skills: [Animosity (Goblin and Troll), Block]}
    Warpstone Troll: {most: 1, cost: 110k, MA: 4, ST: 5, AG: 1, AV: 9, access: SM, skills: [Loner,
      Always Hungry, Mighty Blow, Really Stupid, Regeneration, Throw Team-mate]}
vampire:
  name: Vampire
  also: [Vampires]
  reroll: 70k
  undead: true
  positions:
    Thrall: {most: 16, cost: 40k, MA: 6, ST: 3, AG: 3, AV: 7, access: G}
    Vampire: {most: 6, cost: 110k, MA: 6, ST: 4, AG: 4, AV: 8, access: GAS,
      skills: [Blood Lust, Hypnotic Gaze, Regeneration],
      also: [Vampire Blitzer]}
wood-elf:
  name: Wood Elf
  also: [Wood Elves]
  reroll: 50k
  positions:
    Lineman: {most: 16, cost: 70k, MA: 7, ST: 3, AG: 4, AV: 7, access: GA}
    Catcher: {most: 4, cost: 90k, MA: 8, ST: 2, AG: 4, AV: 7, access: GA,
      skills: [Catch, Dodge, Sprint]}
    Thrower: {most: 2, cost: 90k, MA: 7, ST: 3, AG: 4, AV: 7, access: GAP,
      skills: [Pass]}
    Wardancer: {most: 2, cost: 120k, MA: 8, ST: 3, AG: 4, AV: 7, access: GA,
      skills: [Block, Dodge, Leap]}
    Treeman: {most: 1, cost: 120k, MA: 2, ST: 6, AG: 1, AV: 10, access: S,
      skills: [Loner, Mighty Blow, Stand Firm, Strong Arm, Take Root, Thick Skull, Throw Team-mate]}
