# The Second Season edition, with its errata, as played in an exhibition match.
id: bb2020
name: BB2020

switches: [passing-ability, jumping, arguing, dedicated-fans, skills-need-zone,
  corner-throw-ins, late-niggles]
skills-as-in-bb2020: [Accurate, Always Hungry, Arm Bar, Ball and Chain, Bloodlust, Bombardier,
  Break Tackle, Chainsaw, Claws, Decay, Diving Catch, Dump-Off, Foul Appearance, Grab, Hail Mary Pass,
  Mighty Blow, Multiple Block, Pile Driver, Prehensile Tail, Pro, Right Stuff, Safe Pair of Hands,
  Shadowing, Sneaky Git, Strong Arm, Stunty, Swarming, Take Root, Tentacles, Thick Skull,
  Throw Team-mate, Very Long Legs]

# AG 3+ is held as old-style AG 3, which needs 4 on the Agility table. So +1 is a plain test.
modifiers: {dodge: +1, leap: +1, pick-up: +1, landing: +1, gaze: +1, interception: -2}
accurate-catch: +1
ranges: {quick-pass: 0, short-pass: -1, long-pass: -2, long-bomb: -3}
rerolls-in-turn: 99  # No limit.
most-fans: 7

# The range ruler, with the thrower at the top left: Quick, Short, Long, Bomb.
ruler: |
  QQQQSSSLLLLBBB
  QQQQSSSLLLLBBB
  QQQSSSSLLLLBB.
  QQSSSSSLLLBBB.
  SSSSSSLLLLBBB.
  SSSSSLLLLBBB..
  SSSSLLLLLBBB..
  LLLLLLLLBBB...
  LLLLLLLBBBB...
  LLLLLBBBBB....
  LLLBBBBBB.....
  BBBBBBB.......
  BBBBB.........
  BB............

calm-weather: weather/nice
gust: 3
weather:
  dice: 2D6
  results:
    2: weather/sweltering-heat
    3: weather/very-sunny
    4-10: weather/nice
    11: weather/pouring-rain
    12: weather/blizzard

kick-off:
  dice: 2D6
  results:
    2: get-the-ref
    3: time-out
    4: solid-defence
    5: high-kick
    6: prayer-to-nuffle
    7: reroll-for-the-drive
    8: changing-weather
    9: limited-quick-snap
    10: limited-blitz
    11: officious-ref
    12: limited-pitch-invasion

printed-events:
  cheering-fans: prayer-to-nuffle
  brilliant-coaching: reroll-for-the-drive
  quick-snap: limited-quick-snap
  blitz: limited-blitz
  pitch-invasion: limited-pitch-invasion

injury:
  dice: 2D6
  results:
    2-7: stunned
    8-9: knocked-out
    10-12: casualty

# Within a match, the results from 7 to 14 are all alike.
casualty:
  dice: D16
  results:
    1-6: badly-hurt
    7-14: seriously-injured
    15-16: dead

prices:
  {apothecary: 50k, fan-factor: 10k, staff: 10k, skill: 20k, unusual-skill: 40k,
   gains: {MA: 20k, ST: 80k, AG: 40k, PA: 20k, AV: 10k}}
# How far gains and injuries can take a stat. AG and AV are old-style.
best-stats: {MA: 9, ST: 8, AG: 5, AV: 10}
worst-stats: {MA: 1, ST: 1, AG: 0, AV: 2}
caster: caster/rookie
skill-groups:
  G: [Block, Dauntless, Dirty Player, Fend, Frenzy, Kick, Pro, Shadowing, Strip Ball, Sure Hands,
    Tackle, Wrestle]
  A: [Catch, Defensive, Diving Catch, Diving Tackle, Dodge, Jump Up, Leap, Safe Pair of Hands,
    Sidestep, Sneaky Git, Sprint, Sure Feet]
  S: [Arm Bar, Brawler, Break Tackle, Grab, Guard, Juggernaut, Mighty Blow, Multiple Block,
    Pile Driver, Stand Firm, Strong Arm, Thick Skull]
  P: [Accurate, Cannoneer, Cloud Burster, Dump-Off, Fumblerooskie, Hail Mary Pass, Leader,
    Nerves of Steel, On the Ball, Pass, Running Pass, Safe Pass]
  M: [Big Hand, Claws, Disturbing Presence, Extra Arms, Foul Appearance, Horns, Iron Hard Skin,
    Monstrous Mouth, Prehensile Tail, Tentacles, Two Heads, Very Long Legs]
idle-skills: [Disposable, Nurgle's Rot]

field: [chaos, dwarf, human, orc, skaven, wood-elf]
plain-race: human
