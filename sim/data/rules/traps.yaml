format: 2
rules:
  - id: trap/pit
    name: Pit
    kind: stadium
    terrain:
      effects:
        - when: square-reached
          if: &on-his-feet {came-by: [step, rush, follow-up, push, landing]}
          knock-down: player
          even-if-down: true
        - &sunk {forbid: [movement, tackle-zone, block, blitz, being-pushed]}
        - &climb
          when: start-of-turn
          if: {turn-of: player, is: [standing, prone]}
          roll: D6
          test: AG
          assists: true
          success:
            - {teleport: player, distance: 1}
    rulings:
      - &alone By itself, each coach places one in his own half, and both know what it is.
      - &fall A fall into it is a knock-down, and so a turnover in his own turn. One who is falling
        anyway takes the one armour roll.
      - &escape He tries to get out at the start of each of his team's turns, with no re-roll. If
        he does he is on an empty square beside it, as he was, and may then act.
      - &inside While he is in it he has no tackle zone, cannot block, and cannot be pushed out.
        He stands up in it on a 4+. It stays for the rest of the match.

  - id: trap/spiked-pit
    name: Spiked Pit
    kind: stadium
    terrain:
      effects:
        - when: square-reached
          if: *on-his-feet
          roll: D6
          needs: 4+
          success: [{knock-down: player, armour: +1, even-if-down: true}]
          failure: [{knock-down: player, even-if-down: true}]
        - *sunk
        - *climb
    rulings:
      - *alone
      - The text breaks off. It is taken to say that on a 4+ the armour roll is at +1.
      - *fall
      - *escape
      - *inside

  - id: trap/snap
    name: Snap Trap
    kind: stadium
    terrain:
      effects:
        - {when: square-reached, if: *on-his-feet, hurt: player}
        - when: square-reached
          if: {came-by: [step, rush, follow-up], is: [down, knocked-out, casualty]}
          turnover: player
        - {when: gone-down, if: {came-by: fall}, hurt: player}
        - grant: Stand Firm
        - forbid: [movement, stand-up]
        - when: start-of-turn
          if: {turn-of: player, is: [standing, prone]}
          roll: D6
          under: ST
          success:
            - {teleport: player, distance: 1}
    rulings:
      - *alone
      - If his armour holds he stays on his feet, and it is no turnover. If it breaks as he moves
        in, it is one.
      - One who is knocked over into it takes its rolls after those of the hit.
      - *escape
      - He must roll less than his ST, and can do so while prone. It stays for the rest of the match.

  - id: trap/trampoline
    name: Trampoline
    kind: stadium
    terrain:
      effects:
        - {when: square-reached, turnover: player}
        - {when: square-reached, throw: player, distance: D6, shoves: true}
    rulings:
      - *alone
      - He falls where he lands, so it is a turnover in his own turn. It stays for the rest of the match.
      - A player whom he lands on is pushed back the way that he was flying, and is knocked down, or
        takes an injury roll if he is down already. If that one cannot be moved, he bounces on.
      - &dislodged A ball that lies on it cannot be picked up there, and bounces when he comes in.

  - id: trap/trap-door
    name: Trap Door
    kind: stadium
    terrain:
      effects:
        - {when: square-reached, if: {came-by: fall}, turnover: player}
        - {when: square-reached, if: {player: carrier}, restart: drive}
        - {when: square-reached, remove: player}
    rulings:
      - *alone
      - He is unhurt, and back for the next drive. It is a turnover only if he had tripped.
      - If he had the ball the same team kicks off again, and no team loses a turn.
      - *dislodged
      - It stays for the rest of the match.

  - id: trap/mine
    name: Mine
    kind: stadium
    terrain:
      effects:
        - {when: square-reached, turn-into: nothing}
        - when: square-reached
          roll: D6
          for: {who: others, within: 1, is: standing}
          needs: 4+
          success:
            - knock-down: player
        - {when: square-reached, knock-down: player, even-if-down: true}
    rulings:
      - *alone
      - It goes off once. One who was falling anyway takes the one armour roll.

  - id: trap/quicksand
    name: Quicksand
    kind: stadium
    terrain:
      effects:
        - {when: square-reached, tally: 0}
        - *sunk
        - {when: start-of-turn, if: {turn-of: player}, tally: +1}
        - *climb
        - when: end-of-turn
          if: {turn-of: player, tally: 3+}
          remove: player
          to: dead
    rulings:
      - *alone
      - He sinks in on his feet, so it is no turnover. Each try is an AG roll, as for a pit, which
        is an assumption.
      - *escape
      - A turn in which he is stunned counts as a failed try. He dies as the third ends, and no
        apothecary or Regeneration helps. If the drive ends first, he is pulled out.
      - *inside
