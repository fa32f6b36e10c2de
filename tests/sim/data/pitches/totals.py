"""Totals on BB2020's kick-off and weather tables."""

GET_THE_REF, CHANGING_WEATHER = 2, 8
HEAT, SUN, NICE, RAIN, BLIZZARD = 2, 3, 7, 11, 12
