# The Third Season edition, with the errata of May 2026, as played in an exhibition match.
id: bb2025
name: BB2025

switches: [passing-ability, jumping, arguing, dedicated-fans, skills-need-zone, plain-passing,
  clean-catches, securing, throwing-action, restless-crowd, crowd-ends-turn, short-throw-ins,
  corner-throw-ins, placed-touchbacks, one-bribe, late-niggles]
# Always Hungry, Diving Catch, Sneaky Git and Swarming are back to their classic wording.
skills-as-in-bb2020: [Accurate, Ball and Chain, Bloodlust, Decay, Hail Mary Pass, Prehensile Tail, Pro,
  Right Stuff, Strong Arm, Thick Skull]
skills-as-in-bb2025: [Big Hand, Bombardier, Brawler, Break Tackle, Chainsaw, Claws, Cloud Burster,
  Dauntless, Diving Tackle, Dump-Off, Foul Appearance, Grab, Hit and Run, Hypnotic Gaze, Kick,
  Kick Team-mate, Leader, Leap, Mighty Blow, Monstrous Mouth, Multiple Block, Nerves of Steel,
  Plague Ridden, Projectile Vomit, Really Stupid, Regeneration, Shadowing, Strip Ball, Stunty, Swoop,
  Take Root, Tentacles, Throw Team-mate, Very Long Legs]

# AG 3+ is held as old-style AG 3, which needs 4 on the Agility table. So +1 is a plain test.
modifiers: {dodge: +1, leap: +1, pick-up: +1, landing: +1, interception: -2}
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
    6: extra-assist
    7: coaching-contest
    8: changing-weather
    9: limited-quick-snap
    10: charge
    11: dodgy-snack
    12: limited-pitch-invasion

printed-events:
  cheering-fans: extra-assist
  brilliant-coaching: coaching-contest
  quick-snap: limited-quick-snap
  blitz: limited-blitz
  pitch-invasion: limited-pitch-invasion

injury:
  dice: 2D6
  results:
    2-7: stunned
    8-9: knocked-out
    10-12: casualty

# Within a match, the results from 9 to 14 are all alike.
casualty:
  dice: D16
  results:
    1-8: badly-hurt
    9-14: seriously-injured
    15-16: dead

prices:
  {apothecary: 50k, fan-factor: 5k, staff: 10k, skill: 20k, unusual-skill: 40k, elite-skill: 10k,
   gains: {MA: 20k, ST: 60k, AG: 30k, PA: 20k, AV: 10k}}
# How far gains and injuries can take a stat. AG and AV are old-style.
best-stats: {MA: 9, ST: 8, AG: 5, AV: 10}
worst-stats: {MA: 1, ST: 1, AG: 0, AV: 2}
caster: caster/rookie
skill-groups:
  G: [Block, Dauntless, Fend, Frenzy, Kick, Pro, Steady Footing, Strip Ball, Sure Hands, Tackle,
    Taunt, Wrestle]
  A: [Catch, Defensive, Diving Catch, Diving Tackle, Dodge, Hit and Run, Jump Up, Leap,
    Safe Pair of Hands, Sidestep, Sprint, Sure Feet]
  S: [Arm Bar, Brawler, Break Tackle, Bullseye, Grab, Guard, Juggernaut, Mighty Blow, Multiple Block,
    Stand Firm, Strong Arm, Thick Skull]
  P: [Accurate, Cannoneer, Cloud Burster, Dump-Off, Give and Go, Hail Mary Pass, Leader,
    Nerves of Steel, On the Ball, Pass, Punt, Safe Pass]
  D: [Dirty Player, Eye Gouge, Fumblerooski, Lethal Flight, Lone Fouler, Pile Driver,
    Put the Boot In, Quick Foul, Saboteur, Shadowing, Sneaky Git, Violent Innovator]
  M: [Big Hand, Claws, Disturbing Presence, Extra Arms, Foul Appearance, Horns, Iron Hard Skin,
    Monstrous Mouth, Prehensile Tail, Tentacles, Two Heads, Very Long Legs]
elite-skills: [Block, Dodge, Guard, Mighty Blow]
idle-skills: [Insignificant, Violent Innovator]

field: [chaos, dwarf, human, orc, skaven, wood-elf]
plain-race: human
