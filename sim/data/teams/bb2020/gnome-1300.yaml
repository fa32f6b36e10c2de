format: 1
race: gnome
players:
  - {position: Altern Forest Treeman, count: 2, skills: [Guard]}
  - {position: Gnome Beastmaster, count: 2, skills: [Dodge]}
  - {position: Gnome Illusionist, count: 2, skills: [Dodge]}
  - {position: Woodland Fox, count: 2}
  - {position: Gnome Lineman, count: 6, skills: [Dodge]}
rerolls: 4
apothecary: true
fan-factor: 2
