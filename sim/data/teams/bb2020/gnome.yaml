format: 1
race: gnome
players:
  - {position: Altern Forest Treeman, count: 2}
  - {position: Gnome Beastmaster, count: 2}
  - {position: Gnome Illusionist, count: 2}
  - {position: Woodland Fox, count: 2}
  - {position: Gnome Lineman, count: 6}
rerolls: 4
fan-factor: 1
