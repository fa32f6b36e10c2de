# The 3rd edition's kick-off table, which `count-fans: third-edition` brings.
dice: 2D6
results:
  2: riot
  3: get-the-ref
  4: perfect-defence
  5: cheering-fans
  6: bad-kick
  7: changing-weather
  8: quick-snap
  9: brilliant-coaching
  10: blitz
  11: throw-a-rock
  12: pitch-invasion
