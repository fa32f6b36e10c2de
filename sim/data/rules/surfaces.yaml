format: 2
rules:
  - id: surface/astrogranite
    name: Astrogranite
    kind: stadium
    slot: surface
    price: 100k
    rating: 7
    effects:
      - modify: armour
        by: +1
        if: {cause: [knock-down, fall]}
    rulings:
      - Knocked over includes a fall, as it did when the text was written. A foul does not knock a
        player over, so its armour roll is as usual.

  - id: surface/soft-grass
    name: Soft Grass
    kind: stadium
    slot: surface
    price: 80k
    rating: 5
    effects:
      - modify: armour
        by: -1
        if: {cause: [knock-down, fall]}
    rulings:
      - Knocked over includes a fall, as it did when the text was written. A foul does not knock a
        player over, so its armour roll is as usual.

  - id: surface/broken-glass
    name: Broken Glass
    kind: stadium
    slot: surface
    price: 150k
    rating: 10
    effects:
      - modify: injury
        by: +1
        if: {cause: [knock-down, fall]}
    rulings:
      - Knocked over includes a fall, as it did when the text was written.
      - Injuries from a foul, the crowd, a rock or a backfired Warp Bolt are rolled as usual.

  - id: surface/mud
    name: Mud
    kind: stadium
    slot: surface
    price: 50k
    rating: 3
    effects:
      - modify: rush
        by: -1
    rulings:
      - A sprint is a rush. Mud adds to a blizzard, so that together a rush fails on 1-3.

  - id: surface/rubber
    name: Rubber
    kind: stadium
    slot: surface
    price: 60k
    rating: 5
    effects:
      - extra: bounce
      - modify: pick-up
        by: -1
    rulings:
      - A ball that bounces into an empty square bounces once more before it comes to rest.

  - id: surface/slick-oil
    name: Slick Oil
    kind: stadium
    slot: surface
    price: 150k
    rating: 10
    effects:
      - {modify: rush, by: -1, mounting: true}
      - {extra: rush, by: 8}
      - &slip
        when: square-reached
        if: {came-by: [step, follow-up, push], is: standing}
        roll: D6
        needs: 2+
        failure:
          - {knock-down: player, falls: true}
      - extra: recoil
      - extra: pushes
    alternatives:
      - id: one-square
        ruling: &one-square A push is one square, as usual.
        effects:
          - {modify: rush, by: -1, mounting: true}
          - {extra: rush, by: 8}
          - *slip
          - extra: recoil
    rulings:
      - The first rush fails on 1-2, the next on 1-3, and so on. A 6 always succeeds. He may make
        ten, and the odds of all ten are under one in a million.
      - A slip is rolled for after any dodge, and is not re-rolled. A player who is pushed and
        knocked down does not roll, nor does one who lands or appears.
      - &pushes Each die that shows a push, or a push with a knock-down, pushes one square. Each
        further push is away from the square that he has just left, and the attacker follows up one
        square at most.
      - &recoil When the defender picks the die, a push that would leave him standing moves the
        attacker instead, whose coach picks the squares.

  - id: surface/ice
    name: Ice
    kind: stadium
    slot: surface
    price: 120k
    rating: 10
    effects:
      - {modify: rush, by: -1}
      - extra: rush
      - {extra: stand-up-cost, by: 1}
      - extra: recoil
      - extra: pushes
    alternatives:
      - id: one-square
        ruling: *one-square
        effects:
          - {modify: rush, by: -1}
          - extra: rush
          - {extra: stand-up-cost, by: 1}
          - extra: recoil
    rulings:
      - A player with less than 4 MA rolls to stand up. Jump Up is still free.
      - *pushes
      - *recoil

  - id: surface/glue
    name: Glue
    kind: stadium
    slot: surface
    price: 150k
    rating: 10
    effects:
      - {modify: dodge, by: -1}
      - forbid: rush
      - grant: Stand Firm
      - when: action-declared
        if: {is: prone}
        roll: D6
        under: ST+1
        assists: true
        failure:
          - {forbid: action, until: end-of-turn}
    rulings:
      - To stand up, each tackle zone of a team-mate on him helps by 1, and each of an opponent
        hinders by 1. A 1 always succeeds and a 6 always fails. There is no re-roll.
      - A player who fails stays down, and his action is used up. It is no turnover.
      - Stand Firm is always used.
