# The rules that this edition words differently from the built-in one of the same id.
reworded:
  - id: weather/sweltering-heat
    name: Sweltering Heat
    kind: weather
    edition: bb2025
    effects:
      - when: end-of-drive
        miss-next-drive: {who: everyone, random: D3, from: each-team}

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

  - id: skill/block
    name: Block for one player
    kind: inducement
    edition: bb2025
    price: 30k
    effects:
      - when: start-of-match
        grant: Block
        for: {who: owner, without: [Block, Loner], chosen: 1}
        until: end-of-match
    rulings:
      - The dearest player who lacks it and is no Loner learns it, as a skill of his own groups.

  - id: skill/dodge
    name: Dodge for one player
    kind: inducement
    edition: bb2025
    price: 30k
    effects:
      - when: start-of-match
        grant: Dodge
        for: {who: owner, without: [Dodge, Loner], chosen: 1}
        until: end-of-match
    rulings:
      - The dearest player who lacks it and is no Loner learns it, as a skill of his own groups.

  - id: skill/guard
    name: Guard for one player
    kind: inducement
    edition: bb2025
    price: 30k
    effects:
      - when: start-of-match
        grant: Guard
        for: {who: owner, without: [Guard, Loner], chosen: 1}
        until: end-of-match
    rulings:
      - The dearest player who lacks it and is no Loner learns it, as a skill of his own groups.

  - id: skill/mighty-blow
    name: Mighty Blow for one player
    kind: inducement
    edition: bb2025
    price: 30k
    effects:
      - when: start-of-match
        grant: Mighty Blow
        for: {who: owner, without: [Mighty Blow, Loner], chosen: 1}
        until: end-of-match
    rulings:
      - The dearest player who lacks it and is no Loner learns it, as a skill of his own groups.
