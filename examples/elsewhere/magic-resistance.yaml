# Dwarves with no wizard of their own can shrug a spell off, and silence its caster.
format: 2
rules:
  - id: magic-resistance
    name: Dwarf Magic Resistance
    kind: inducement
    race: dwarf
    effects:
      - when: spell-cast
        if: &no-wizard
          player: visitors
          players: {who: caster, is: [on-pitch, in-reserve, knocked-out]}
          number: 0
        roll: D6
        needs: 6+
        success:
          - cancel: spell
          - {forbid: cast, until: end-of-match}
      - {when: card-played, if: *no-wizard, roll: D6, needs: 6+, success: [cancel: spell]}
    rulings:
      - The D6 comes before the casting roll. A hired wizard has only one spell to lose.
      - Any card of the opponents counts as a spell. Only a caster who can still play counts as the
        Dwarves' wizard, and a hired one does not.
