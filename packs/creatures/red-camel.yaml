name: Red Camel
type: creature
art: red-camel
system:
  terror: 7
  sight: grotesque
  notes: |
    One of the army's camels, turned loose and gone savage. Somebody lashed a man to its saddle years ago, and most of him is still there.
    To run it: give the posse cloven prints, red hair and a fallen jawbone. It tramples camps because the straps hurt. Cutting the rider free ends the trouble, and raises the question of who tied him.
  traits: { deftness: 1d4, nimbleness: 2d10, quickness: 2d8, strength: 4d12, vigor: 4d12,
            cognition: 2d8, knowledge: 1d4, mien: 3d8, smarts: 1d6, spirit: 3d8 }
  aptitudes: { "fightin:brawlin": 3, "survival:desert": 5, overawe: 3, guts: 4 }
  size: { base: 11 }
  pace: { base: 20 }
items:
  - name: Trample
    type: weapon
    art: hooves
    system: { aptitude: "fightin:brawlin", damage: STR+1d6, hands: 0 }
  - name: Bite
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR, hands: 0 }
  - name: Underfoot
    type: ability
    art: hooves
    system:
      happenings:
        - { when: hit, weapon: Trample, raises: 1, consequences: [{ effect: condition, what: knockedDown }] }
