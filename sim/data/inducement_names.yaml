# What the rulebooks, FUMBBL and TourPlay call the built-in inducements and stars, besides their
# own names.
# Case, spaces and a plural's ending do not matter.
inducement/assistant-coach: [Part-time Assistance Coach]
inducement/biased-referee: [Dodgy League Rep, Biased Ref]
inducement/bugman: [Josef Bugman]
inducement/chef: [Master Chef, Halfling Chef]
inducement/extra-reroll: [Extra Team Training, Extra Training]
inducement/keg: [Bloodweiser Keg, Bloodweiser Babe, Babe, Blitzer's Best Keg, Blitzer Best Keg]
inducement/mortuary-assistant: [Igor]
inducement/prayer: [Prayers to Nuffle]
inducement/wandering-apothecary: [Wandering Apothecaries, Wandering Apo]
inducement/wizard: [Sports-Wizard, Hireling Sports-Wizard]
star/gretchen-wachter: [Gretchen Wächter]
star/grombrindal: [Grombrindal the White Dwarf]
star/guffle-pusmaw: [Guffle Pussmaw]
star/kreek-rustgouger: [Kreek the Verminator Rustgouger]
