# Kick-off events that any table can name, written as effects.
- id: coaching-contest
  name: Brilliant Coaching
  kind: event
  effects:
    - roll-off: D6
      adding: assistant-coaches
      ties: both-win
      winner:
        - {rerolls: +1, until: end-of-drive}

- id: dodgy-snack
  name: Dodgy Snack
  kind: event
  effects:
    - roll: D6
      for: {who: everyone, random: 1, from: roll-off-loser}
      needs: 2+
      success:
        - {change: MA, by: -1, until: end-of-drive}
        - {change: AV, by: -1, minimum: 2, until: end-of-drive}
      failure:
        - remove: player
