name: Dog
type: creature
art: dog
system:
  notes: |
    A yellow ranch dog of no particular family.
    To run it: it growls at the one person in the room who is not what they seem. In a fight it takes hold of a sleeve and hangs on.
  traits: { deftness: 1d4, nimbleness: 3d8, quickness: 2d8, strength: 2d6, vigor: 2d6,
            cognition: 3d10, knowledge: 1d4, mien: 2d6, smarts: 1d6, spirit: 2d8 }
  aptitudes: { "fightin:brawlin": 3, trackin: 4, search: 3, swimmin: 2, guts: 2 }
  size: { base: 4 }
  pace: { base: 16 }
items:
  - name: Bite
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR+1d4, hands: 0 }
  - name: Hangs On
    type: ability
    art: grasp
    system:
      happenings:
        - { when: hit, weapon: Bite, raises: 1, lasts: escape, consequences: [{ effect: hold }] }
