name: Cougar
type: creature
art: cougar
system:
  notes: |
    Its scream sounds like a woman's, which has drawn many a rescuer up a canyon.
    To run it: it drops on a straggler from above. If the first rush fails it is gone.
  traits: { deftness: 1d4, nimbleness: 4d10, quickness: 3d10, strength: 3d10, vigor: 2d8,
            cognition: 3d8, knowledge: 1d4, mien: 2d8, smarts: 1d6, spirit: 2d6 }
  aptitudes: { "fightin:brawlin": 4, sneak: 5, climbin: 5, trackin: 3, guts: 2 }
  pace: { base: 18 }
items:
  - name: Claws
    type: weapon
    art: claws
    system: { aptitude: "fightin:brawlin", damage: STR+1d4 }
  - name: Bite
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR+1d6, hands: 0 }
  - name: Pounce
    type: ability
    art: claws
    system:
      happenings:
        - { when: hit, weapon: Claws, raises: 1, consequences: [{ effect: condition, what: knockedDown }] }
