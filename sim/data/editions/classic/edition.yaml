# Living Rulebook 6.
id: classic
name: Classic (LRB6)

# The standing modifier to each roll on the Agility table.
modifiers: {dodge: +1, pick-up: +1, interception: -2}
accurate-catch: +1
ranges: {quick-pass: +1, short-pass: 0, long-pass: -1, long-bomb: -2}
rerolls-in-turn: 1
most-fans: 18  # A new team can buy 9, and gains the rest in a league.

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
gust: 1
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
    3: riot
    4: perfect-defence
    5: high-kick
    6: cheering-fans
    7: changing-weather
    8: brilliant-coaching
    9: quick-snap
    10: blitz
    11: throw-a-rock
    12: pitch-invasion

printed-events: {}

injury:
  dice: 2D6
  results:
    2-7: stunned
    8-9: knocked-out
    10-12: casualty

# The first die of the D68 decides all that matters within a match.
casualty:
  dice: D6
  results:
    1-3: badly-hurt
    4-5: seriously-injured
    6: dead

prices:
  {apothecary: 50k, fan-factor: 10k, staff: 10k, skill: 20k, unusual-skill: 30k,
   gains: {MA: 30k, ST: 50k, AG: 40k, AV: 30k}}
# How far gains and injuries can take a stat. AG and AV are old-style.
best-stats: {MA: 10, ST: 10, AG: 10, AV: 10}
worst-stats: {MA: 1, ST: 1, AG: 1, AV: 1}
caster: caster/rookie
skill-groups:
  G: [Block, Dauntless, Dirty Player, Fend, Frenzy, Kick, Kick-Off Return, Pass Block, Pro, Shadowing,
    Strip Ball, Sure Hands, Tackle, Wrestle]
  A: [Catch, Diving Catch, Diving Tackle, Dodge, Jump Up, Leap, Side Step, Sneaky Git, Sprint,
    Sure Feet]
  S: [Break Tackle, Grab, Guard, Juggernaut, Mighty Blow, Multiple Block, Piling On, Stand Firm,
    Strong Arm, Thick Skull]
  P: [Accurate, Dump-Off, Hail Mary Pass, Leader, Nerves of Steel, Pass, Safe Throw]
  M: [Big Hand, Claw, Disturbing Presence, Extra Arms, Foul Appearance, Horns, Prehensile Tail,
    Tentacles, Two Heads, Very Long Legs]
# These act only between matches, so they do nothing here.
idle-skills: [Decay, Disposable, Nurgle's Rot]

# Six unlike races: the buyers and the opponents of a price.
field: [chaos, dwarf, human, orc, skaven, wood-elf]
plain-race: human
