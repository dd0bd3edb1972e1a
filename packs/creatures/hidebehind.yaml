name: Hidebehind
type: creature
art: hidebehind
system:
  terror: 7
  notes: |
    Nobody has had a good look at it. However fast you turn, it is behind a tree, and it is thin enough for any tree.
    To run it: ask for the marching order, then ask again with one name fewer. It takes only the last in line and cannot abide the smell of liquor. Two heroes back to back will see it.
  traits: { deftness: 3d8, nimbleness: 4d12, quickness: 4d12, strength: 3d10, vigor: 2d8,
            cognition: 4d10, knowledge: 1d4, mien: 2d8, smarts: 2d8, spirit: 2d6 }
  aptitudes: { "fightin:brawlin": 3, sneak: 7, dodge: 4, climbin: 4, trackin: 3, guts: 1 }
  pace: { base: 16 }
items:
  - name: Hooked claws
    type: weapon
    art: claws
    system: { aptitude: "fightin:brawlin", damage: STR+1d8 }
  - name: Always Behind Something
    type: ability
    system:
      modifiers: [{ target: attacked, value: -4, when: Nobody has a good look at it, ticked: true }]
      description: Untick it while two heroes stand back to back.
