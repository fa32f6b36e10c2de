# Made-up rules on which the forks' error is measured. None is in `checks/forks.py`.
format: 2
rules:
  - {id: swift, kind: inducement, effects: [{change: MA, by: +1, for: owner}]}
  - {id: sluggish, kind: general, effects: [{change: MA, by: -1}]}
  - {id: padded, kind: inducement, effects: [{change: AV, by: +1, for: owner}]}
  - {id: brutal, kind: inducement, effects: [{modify: injury, by: +1, for: visitors}]}
  - {id: brittle, kind: general, effects: [{modify: armour, by: +2}]}
  - {id: slippery, kind: general, effects: [{modify: dodge, by: +1}]}
  - {id: greasy, kind: inducement, effects: [{modify: [pick-up, catch], by: -1, for: visitors}]}
  - {id: true-aim, kind: inducement, effects: [{modify: [pass, catch], by: +1, for: owner}]}
  - {id: drilled, kind: inducement, effects: [{grant: Block, for: owner}]}
  - {id: tacklers, kind: general, effects: [{grant: Tackle}]}
  - {id: no-blitz, kind: general, effects: [{forbid: blitz}]}
  - {id: nine-a-side, kind: general, effects: [{limit: players, to: 9}]}
  - {id: smelling-salts, kind: inducement, effects: [{modify: recovery, by: +2, for: owner}]}
  - {id: second-wind, kind: inducement, effects: [{when: start-of-half, rerolls: +2, for: owner}]}
  - {id: head-start, kind: inducement, effects: [{when: start-of-match, touchdowns: +1, for: owner}]}
  - id: potion
    kind: inducement
    effects:
      - {when: start-of-drive, change: ST, by: +1, for: {who: owner, random: 2}, until: end-of-drive}
  - id: sniper
    kind: inducement
    effects:
      - {when: start-of-turn, roll: D6, needs: 6+, success: [knock-down: {who: visitors, random: 1}]}
  - id: ambush
    kind: inducement
    effects:
      - {when: start-of-drive, injure: {who: visitors, random: 1}, injury: +2}
  - id: gusts
    kind: general
    effects:
      - {when: end-of-turn, move-ball: D3, heading: random}
  - id: squalls
    kind: general
    effects:
      - {table: weather, dice: D6, results: {1-3: weather/pouring-rain, 4-6: weather/sweltering-heat}}
  - id: boulders
    kind: stadium
    terrain: {name: Boulder, solid: true, number: 5}
  - id: nettles
    kind: stadium
    terrain:
      name: Nettles
      number: 5
      effects: [{when: square-reached, roll: D6, needs: 3+, failure: [knock-down: player]}]
  - id: trip-wire
    kind: inducement
    uses: 2
    cards: [{id: wire, play: start-of-turn, target: opponent, effects: [knock-down: target]}]
  - id: adrenaline
    kind: inducement
    cards:
      - id: rush-of-blood
        play: start-of-turn
        target: team-mate
        effects: [{change: ST, by: +2, until: end-of-drive}]
  - id: stone-fist
    kind: spell
    cast: 2+
    target: {who: opponent, within: 8}
    success: [{knock-down: target, armour: +2}]
  - id: leaden-feet
    kind: spell
    cast: 3+
    target: {who: opponent, within: 6}
    success: [{forbid: movement, until: end-of-drive}]
  - id: stoneskin
    kind: spell
    cast: 2+
    target: {who: team-mate, within: 6}
    success: [{forbid: being-blocked, until: end-of-next-turn}]
  - id: tailwind
    kind: spell
    cast: 3+
    target: {who: team-mate, within: 6}
    success: [{change: MA, by: +4, until: end-of-turn}]
