# Changing Weather moves one row up or down the table, in place of a fresh roll.
format: 2
rules:
  - id: stepped-weather
    name: Stepped Weather
    kind: general
    effects:
      - when: weather-roll
        if: {half: 1+}
        do:
          - cancel: roll
          - roll: D6
            results:
              1-3: [change-weather: lower-row]
              4-6: [change-weather: higher-row]
    rulings:
      - A step beyond either end of the table leaves the weather as it is.
