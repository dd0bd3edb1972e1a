name: Wagon Scorpion
type: creature
art: wagon-scorpion
system:
  terror: 7
  notes: |
    A scorpion the size of a buckboard. It digs in under wrecks and wears them, since travelers always stop to look.
    To run it: describe an abandoned wagon with no tracks leading to it. The pincers hold and the tail finishes. It shuns the noon sun.
  traits: { deftness: 2d6, nimbleness: 2d8, quickness: 2d8, strength: 3d12, vigor: 3d10,
            cognition: 2d6, knowledge: 1d4, mien: 2d8, smarts: 1d4, spirit: 2d6 }
  aptitudes: { "fightin:brawlin": 3, sneak: 4, climbin: 2, guts: 4 }
  size: { base: 10 }
  pace: { base: 8 }
items:
  - name: Pincers
    type: weapon
    art: grasp
    system: { aptitude: "fightin:brawlin", damage: STR+1d4 }
  - name: Sting
    type: weapon
    art: spear
    system: { aptitude: "fightin:brawlin", damage: STR+1d8, hands: 0 }
  - name: Shell
    type: armor
    art: armor
    system: { armor: 2, covers: { head: true, guts: true, leftArm: true, rightArm: true, leftLeg: true, rightLeg: true } }
  - name: Pinned
    type: ability
    art: grasp
    system:
      happenings:
        - { when: hit, weapon: Pincers, raises: 1, lasts: escape, consequences: [{ effect: hold }] }
  - name: Venom
    type: ability
    art: bite
    system:
      happenings:
        - when: wound
          weapon: Sting
          only: living
          unless: roll
          tn: 9
          consequences:
            - { effect: wind, amount: 3d6, tags: [poison] }
  - { from: abilities, name: Burrowing, system: { modifiers: [{ target: burrowing, value: 2 }] } }
  - { from: abilities, name: Up from Below }
