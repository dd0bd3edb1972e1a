name: Cactus Cat
type: creature
art: cactus-cat
system:
  terror: 7
  notes: |
    A bobcat with thorns for fur and blades of bone on its forelegs. It slashes cactus, comes back when the sap has turned, and sings until dawn.
    To run it: it is drunk, and a mean drunk. It wrecks the camp, picks a fight with the largest hero and falls asleep on something that they need.
  traits: { deftness: 1d6, nimbleness: 4d10, quickness: 3d10, strength: 2d8, vigor: 3d6,
            cognition: 3d8, knowledge: 1d4, mien: 2d8, smarts: 1d6, spirit: 2d6 }
  aptitudes: { "fightin:brawlin": 3, climbin: 4, sneak: 4, dodge: 2, guts: 3 }
  size: { base: 4 }
  pace: { base: 14 }
items:
  - name: Bone blades
    type: weapon
    art: claws
    system: { aptitude: "fightin:brawlin", damage: STR+1d6, tags: blade }
  - name: Thorns
    type: armor
    art: armor
    system: { armor: 0, lightArmor: 2, covers: { head: true, guts: true, leftArm: true, rightArm: true, leftLeg: true, rightLeg: true } }
  - name: Thorns for Fur
    type: ability
    system:
      description: Grabbing it or picking it up counts as a hit.
      happenings:
        - { when: struck, consequences: [{ effect: wind, amount: 1d6 }] }
