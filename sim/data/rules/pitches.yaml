format: 1
rules:
  - id: pitch/subterranean
    name: Subterranean Weather
    kind: pitch
    edition: bb2020
    effects:
      - table: weather
        dice: 2D6
        results: {2: bubbling-up, 3: gloomy, 4-10: weather/nice, 11: geysers, 12: seismic-activity}
    weathers:
      - id: bubbling-up
        name: Bubbling up from Below
        effects:
          - change: MA
            by: -1
      - id: gloomy
        name: Gloomy
        effects:
          - modify: pass
            by: -1
            if: {range: [long-pass, long-bomb]}
          - modify: rush
            by: -1
            if: {nth: 2+}
      - id: geysers
        name: Thermal Geysers
        effects:
          - when: gone-down
            roll: D6
            needs: 2+
            failure:
              - throw: player
                distance: D6
      - id: seismic-activity
        name: Seismic Activity
        effects:
          - when: end-of-turn
            roll: D6
            plus: {who: everyone, at-least: {ST: 5}}
            needs: 6+
            success:
              - knock-down: {who: everyone, random: 1, from: roll-off-loser}
                even-if-down: true
    rulings:
      - The source gives this table for Dwarf and for Skaven pitches. It is one rule.
      - Its perfect conditions are nice weather, gust at the kick-off included.
      - A geyser is rolled for after the armour and injury rolls, if he is still on the pitch. A
        ball that he held stays behind.
      - He is down when he is thrown, so he crash-lands. He deviates from his own square, bounces,
        and takes another armour roll. That fall, and that of anyone he hits, can open a geyser too.
      - A rock can strike a player who is down, and he takes an armour roll. It is no turnover,
        since the turn is over.
      - No rock falls after a turn that ends in a touchdown, nor after a kick-off Blitz.
