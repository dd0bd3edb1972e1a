name: Tommyknocker
type: creature
art: tommyknocker
system:
  terror: 5
  notes: |
    Cornish miners say that these knee-high old men came over in the tool chests. They knock before a cave-in, and expect the crust of a pasty for it.
    To run them: make them the only witnesses. Fed, they warn and guide. Cheated or whistled at, they steal candles, then ladders, then timbers.
  traits: { deftness: 3d10, nimbleness: 3d8, quickness: 3d8, strength: 2d6, vigor: 2d8,
            cognition: 4d10, knowledge: 2d8, mien: 1d6, smarts: 3d8, spirit: 2d8 }
  aptitudes: { "fightin:brawlin": 2, "throwin:unbalanced": 3, sneak: 5, climbin: 4, "trade:mining": 6, guts: 2 }
  size: { base: 3 }
  pace: { base: 6 }
items:
  - name: Little pick
    type: weapon
    art: tomahawk
    system: { aptitude: "fightin:brawlin", damage: STR+1d6 }
  - name: Thrown ore
    type: weapon
    art: club
    system: { aptitude: "throwin:unbalanced", damage: STR+1d4, rangeIncrement: 5 }
  - name: Three Knocks
    type: ability
    system:
      description: They knock just before the roof comes down, if they have been fed.
      happenings:
        - { whom: near, yards: 30, lasts: minutes, count: 1, consequences: [{ effect: modifier, what: dodge, amount: 4 }] }
