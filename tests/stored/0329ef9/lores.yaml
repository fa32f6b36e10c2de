# Two lores and an item for the 2D6 lore system. They are our own, invented for pitchlab: the
# system's text gives no spells or casting values.
format: 1
lores:
  - id: tides
    name: Lore of Tides (pitchlab's example)
    spells:
      - {name: Ripple, value: 7, initiate: true}
      - {name: Sea Fret, value: 6}
      - {name: Undertow, value: 9}
      - {name: Call the Kraken, value: 10, summons: true}

  # The Nightstave and the Shadowtome work with this one, since it has their lore's id.
  - id: shadow
    name: Lore of Shadow (pitchlab's example)
    spells:
      - {name: Gloom, value: 5, initiate: true}
      - {name: Nightfall, value: 8}

items:
  - id: coral-rod
    name: Coral Rod
    bonus: +1
    reroll: one-die
    if-casting: tides
