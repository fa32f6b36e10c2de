format: 2
rules:
  - id: deck/dirty-tricks
    name: Dirty Trick
    kind: deck
    blanks: {outside-match: 2, not-modelled: 33}
    cards:
      - id: greased-shoes
        name: Greased Shoes
        play: kick-off
        target: opponent
        effects:
          - each: square-entered
            until: end-of-drive
            effects:
              - {roll: D6, needs: 2+, failure: [{knock-down: player, falls: true}]}
      - id: extra-training
        name: Extra Training
        copies: 2
        play: during-turn
        effects:
          - {rerolls: +1, for: owner}
      - id: bad-press
        name: Bad Press
        play: before-set-up
        effects:
          - {fans: -1, for: visitors}
      - id: hide-the-ball
        name: Hide the Ball
        play: [during-turn, start-of-opponents-turn]
        effects:
          - {forbid: being-blocked, for: carrier, until: end-of-turn}
          - {ignore: tackle-zones, for: carrier, until: end-of-turn}
      - id: assassin
        name: Assassin
        play: [during-turn, start-of-opponents-turn]
        target: {who: opponent, is: standing}
        effects:
          - {knock-down: target, armour: broken}
      - id: morleys-revenge
        name: Morley's Revenge
        play: kick-off
        effects:
          - roll: D6
            for: visitors
            needs: 4+
            success:
              - {knock-down: player, unhurt: true}
      - id: razzle-dazzle
        name: Razzle Dazzle
        play: start-of-turn
        effects:
          - roll: D6
            needs: 3+
            success: [{forbid: action, for: visitors, until: end-of-next-turn}]
            failure: [turnover: owner]
      - id: fake-play
        name: Fake Play
        play: at-once
        effects:
          - {fail: interception, for: visitors, once: true, until: end-of-match}
    rulings:
      - These are the 44 Dirty Trick cards of the 3rd edition. Most of the blanks answer a block, a
        foul, a re-roll or a step of the opponents' as it happens, or need staff or a referee's call.

  - id: deck/random-events
    name: Random Event
    kind: deck
    blanks: {outside-match: 13, not-modelled: 13}
    cards:
      - id: bad-habits
        name: Bad Habits
        copies: 2
        play: before-set-up
        effects:
          - {rerolls: -1, for: visitors, for-good: true}
      - id: extra-training
        name: Extra Training
        copies: 3
        play: during-turn
        effects:
          - {rerolls: +1, for: owner}
      - id: injured-in-practice
        name: Injured in Practice
        play: before-set-up
        effects:
          - {forbid: set-up, for: &anyone {who: visitors, is: in-reserve, random: 1}, until: end-of-match}
      - id: flu-bug
        name: Flu Bug
        play: before-set-up
        effects:
          - {forbid: set-up, for: {who: visitors, is: in-reserve, random: D3}, until: end-of-match}
      - id: press-gang
        name: Press-Gang
        play: before-set-up
        effects:
          - roll: D6
            for: *anyone
            needs: 3+
            success: [{forbid: set-up, until: end-of-match}]
            failure: [{forbid: set-up, until: end-of-half}]
      - id: the-chuck
        name: The Chuck
        play: during-turn
        effects:
          - roll: D3
            if: {rerolls: none}
            results:
              1: [{rerolls: +1, for: owner}]
              2: [{rerolls: +2, for: owner}]
              3: [{rerolls: +3, for: owner}]
      - id: inspired-play
        name: Inspired Play
        play: during-turn
        target: team-mate
        effects:
          - {succeed: [dodge, rush, leap, pick-up, pass, block], until: end-of-turn}
      - id: burst-ball
        name: Burst Ball
        play: [during-turn, start-of-opponents-turn]
        effects:
          - restart: drive
      - id: heroic-leap
        name: Heroic Leap
        play: during-turn
        target: team-mate
        effects:
          - {grant: Leap, until: end-of-turn}
      - id: away-fans-banned
        name: Away Fans Banned
        play: before-set-up
        effects:
          - {fans: -12, for: visitors}
      - id: hall-of-fame
        name: Hall of Fame
        play: before-set-up
        effects:
          - {fans: +1, for: owner}
      - id: snack-break
        name: Snack Break
        play: during-turn
        target: {who: opponent, sideline: 2}
        effects:
          - {forbid: tackle-zone, until: end-of-turn}
      - id: this-will-hurt
        name: This Will Hurt a Bit
        play: before-set-up
        target: {who: team-mate, is: [knocked-out, badly-hurt, seriously-injured]}
        effects:
          - heal: target
      - id: under-scrutiny
        name: Under Scrutiny
        play: before-set-up
        effects:
          - {forbid: foul, for: visitors, until: end-of-match}
          - {forbid: set-up, for: {who: visitors, with: Secret Weapon}, until: end-of-match}
      - id: it-wasnt-me
        name: It Wasn't Me
        play: during-turn
        effects:
          - roll: D6
            for: {who: visitors, random: 1}
            results:
              1-6: [{forbid: set-up, until: end-of-match}, remove: player]
      - id: doom-and-gloom
        name: Doom and Gloom
        play: [kick-off, start-of-opponents-turn]
        effects:
          - {rerolls: -12, for: visitors}
    rulings:
      - These are the 45 Random Event cards of the 3rd edition. The blanks that are not modelled
        answer a touchdown, a foul, an injury or a kick-off event as it happens, or move a player
        or the ball in ways of their own.
      - A card that is meant for the start of the match is played before some set-up, as a rule the
        first. What would last beyond the match ends with it.
      - The Chuck is played when the team has no re-roll left, and gives D3 even if it had fewer.
        Doom and Gloom takes those in hand, and not one that is gained later in the half.
      - It Wasn't Me takes a player from the pitch.
