name: Horse
type: creature
art: horse
system:
  notes: |
    Fast, willing, and a better judge of what lies ahead than its rider.
    To run it: drop it on a hero's sheet, and it is theirs. Have it balk a minute before anything unnatural appears.
    An exceptional horse costs $150 more, and has one of the qualities in the Abilities compendium. Cognition and horse ridin' against 7 spots one.
  traits: { deftness: 1d4, nimbleness: 2d12, quickness: 1d8, strength: 2d10, vigor: 2d10,
            cognition: 2d6, knowledge: 1d6, mien: 1d6, smarts: 1d6, spirit: 1d4 }
  aptitudes: { "fightin:brawlin": 1, swimmin: 4, guts: 2, overawe: 1 }
  size: { base: 10 }
  pace: { base: 20 }
  ride: { seats: 2 }
items:
  - name: Kick
    type: weapon
    art: hooves
    system: { aptitude: "fightin:brawlin", damage: STR+2d6, hands: 0 }
