name: Dry Bones
type: creature
art: dry-bones
system:
  terror: 9
  minor: true
  notes: |
    What the desert left of a wagon party that was sold a false map. They have sorted themselves out as best they could, and not every arm is on its owner.
    To run them: they rise around a dry waterhole, many at once, and go for canteens before throats. Water poured on the ground holds them all for a round. Led to the real spring, they lie down.
  traits: { deftness: 2d8, nimbleness: 2d8, quickness: 2d8, strength: 2d6, vigor: 2d6,
            cognition: 2d6, knowledge: 1d4, mien: 2d6, smarts: 1d4, spirit: 2d6 }
  aptitudes: { "fightin:brawlin": 2, "shootin:rifle": 2, sneak: 2, search: 2 }
  size: { base: 5 }
items:
  - name: Finger bones
    type: weapon
    art: grasp
    system: { aptitude: "fightin:brawlin", damage: STR+1d4 }
  - name: Rusted musket
    type: weapon
    art: rifle
    system: { aptitude: "shootin:rifle", damage: 4d8, shots: 1, rangeIncrement: 20, hands: 2 }
  - { from: abilities, name: Undead }
  - { from: abilities, name: Fearless }
  - name: More Gap than Bone
    type: ability
    art: armor
    system:
      happenings:
        - { when: always, consequences: [{ effect: immunity, amount: half, tags: [bullet] }] }
