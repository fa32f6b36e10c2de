format: 1
rules:
  - id: caster/rookie
    name: Rookie Spellcaster
    kind: caster
    price: 100k
    level: 1
    choice: [spell/lightning-bolt, spell/fireball]
    racial-spell: true
    effects:
      - change: AV
        by: -1
        for: caster
    rulings:
      - The caster is a lineman. He takes Lightning Bolt, unless Fireball is given with him.
      - On the casting roll a natural 1 fails and a natural 6 succeeds. A failed attempt uses up a
        cast, and no die of a spell is re-rolled.
      - A caster who is knocked down in his own turn causes a turnover.
      - Ranges count diagonal steps as one square, and need no line of sight.
    not-modelled:
      - Star Player Points, and the spells and levels that they bring.

  - id: spell/lightning-bolt
    name: Lightning Bolt
    kind: spell
    cast: 2+
    target:
      template:
        straight: |
          C12345
          .12345
        diagonal: |
          ....55
          ...44.
          ..33..
          .22...
          11....
          C.....
    success:
      - roll: 2D6
        for: template
        over: AG
        first-only: true
        success:
          - knock-down: player
            armour: +1
            injury: +1
    failure:
      - knock-down: caster
        armour: +1
        injury: +1
    rulings:
      - The template is 5 squares long and 2 wide, from the caster, in any of eight directions.
        Chance decides between two players who are equally far along it.
      - The +1 is on both the armour and the injury roll.
      - The bolt passes over players who are down.

  - id: spell/fireball
    name: Fireball
    kind: spell
    cast: 2+
    target: {who: square, thrown: true}
    success:
      - roll: D6
        for: {who: everyone, within: 1, of: target}
        over: AG
        success:
          - knock-down: player
            armour: +1
            injury: +1
            ends-turn: carrier-or-caster
    failure:
      - roll: D6
        for: {who: others, within: 1}
        over: AG
        success:
          - knock-down: player
            armour: +1
            injury: +1
      - knock-down: caster
        armour: +1
        injury: +1
    rulings:
      - A pass roll follows the casting roll, and the weather applies to it. An inaccurate fireball
        scatters three times. A fumbled one lands one square from the caster, and is a turnover.
      - A fireball that scatters off the pitch is lost.
      - The +1 is on both the armour and the injury roll, for the caster too.
      - A team-mate's fall is a turnover only if he is the carrier or the caster. Players who are
        already down are not hurt.

  - id: spell/warp-bolt
    name: Warp Bolt
    kind: spell
    race: [Chaos]
    cast: 3+
    target: {who: opponent, within: 7}
    success:
      - knock-down: target
        armour: broken
    failure:
      - injure: caster
      - turnover: caster
    rulings:
      - The target must be standing, since the bolt knocks him over.

  - id: spell/time-bubble
    name: Time Bubble
    kind: spell
    cast: 4+
    target: {who: team-mate}
    success:
      - extra: action
        for: target
        until: end-of-turn
    rulings:
      - The second action comes straight after the first, in the same turn. So the target is a
        player who has yet to act, or the caster himself.
      - Each action has its own movement and rushes. Skills that work once a turn still do.
