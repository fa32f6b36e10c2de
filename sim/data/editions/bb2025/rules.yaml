# The rules that this edition words differently from the built-in one of the same id.
reworded:
  - id: weather/sweltering-heat
    name: Sweltering Heat
    kind: weather
    edition: bb2025
    effects:
      - when: end-of-drive
        miss-next-drive: {who: everyone, random: D3, from: each-team}

  - id: inducement/biased-referee
    name: Dodgy League Rep
    kind: inducement
    edition: bb2025
    price: 120k
    price-for: {Bribery and Corruption: 80k}
    effects:
      - {modify: argue-the-call, by: +1, for: owner}
      - when: roll-made
        if: {player: visitors, roll: foul}
        roll: D6
        needs: 5+
        success: [{forbid: unseen-foul, until: end-of-action}]

  - id: inducement/wizard
    name: Wizard
    kind: inducement
    edition: bb2025
    price: 150k
    cards:
      - id: fireball
        name: the Wizard's Fireball
        play: [end-of-opponents-turn, end-of-turn]
        target: square
        effects:
          - roll: D6
            for: {who: everyone, within: 1, of: target}
            needs: 4+
            success:
              - {knock-down: player, armour: +1, even-if-down: true}
      - id: zap
        name: the Wizard's Zap!
        play: [end-of-opponents-turn, end-of-turn]
        target: opponent
        effects:
          - roll: D6
            for: {who: target, at-most: {ST: 1}}
            needs: 2+
            success: &frog
              - drop-ball: player
                ends-turn: never
              - become:
                  name: Frog
                  MA: 5
                  ST: 1
                  AG: 2+
                  AV: 5+
                  PA: none
                  skills: [Dodge, Leap, No Ball, Stunty, Titchy, Very Long Legs]
                until: end-of-drive
              - forbid: [apothecary, cast]
                until: end-of-drive
              - each: injury-rolled
                until: end-of-drive
                effects: [{if: {result: casualty}, count-as: badly-hurt}]
              - each: end-of-drive
                until: end-of-drive
                effects: [{if: {is: [knocked-out, casualty]}, heal: player}]
          - {roll: D6, for: {who: target, at-least: {ST: 2}}, over: ST-1, at-most: 6+, success: *frog}
    rulings:
      - This is the Sports-Wizard.

  - id: inducement/weather-mage
    name: Weather Mage
    kind: inducement
    edition: bb2025
    price: 25k
    cards:
      - id: weather
        name: the Weather Mage's spell
        play: start-of-turn
        effects:
          - {change-weather: rolled, adjust: 2}

  - id: inducement/cheerleader
    name: Temp Agency Cheerleader
    kind: inducement
    edition: bb2025
    price: 5k
    effects:
      - {when: start-of-match, cheerleaders: +1, for: owner}

  - id: inducement/riotous-rookies
    name: Riotous Rookies
    kind: inducement
    edition: bb2025
    price: 150k
    hire: {name: Riotous Rookie, linemen: 7, skills: Loner}
    effects:
      - when: start-of-match
        roll: 2D3
        results:
          2: [{forbid: set-up, for: {who: owner, position: Riotous Rookie, random: 4}, until: end-of-match}]
          3: [{forbid: set-up, for: {who: owner, position: Riotous Rookie, random: 3}, until: end-of-match}]
          4: [{forbid: set-up, for: {who: owner, position: Riotous Rookie, random: 2}, until: end-of-match}]
          5: [{forbid: set-up, for: {who: owner, position: Riotous Rookie, random: 1}, until: end-of-match}]
          6: []
    rulings:
      - 2D3+1 journeymen play. Seven are hired, and those who are over the roll stay in the dugout.
