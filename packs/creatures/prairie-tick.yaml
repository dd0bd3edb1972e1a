name: Prairie Tick
type: creature
art: prairie-tick
system:
  terror: 7
  sight: grotesque
  minor: true
  notes: |
    A tick as broad as a skillet before it has fed. It waits in the tall grass with its forelegs spread, feeling for hoofbeats.
    To run them: show a steer like an empty valise, then send two for each hero. One that has latched on also lets go at the touch of a flame.
  traits: { deftness: 1d4, nimbleness: 3d10, quickness: 3d10, strength: 2d4, vigor: 2d8,
            cognition: 2d8, knowledge: 1d4, mien: 1d6, smarts: 1d4, spirit: 1d6 }
  aptitudes: { "fightin:brawlin": 3, sneak: 4, dodge: 2, climbin: 3 }
  size: { base: 2 }
  pace: { base: 8 }
items:
  - name: Barbed beak
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR+1d4, hands: 0 }
  - name: Leathery back
    type: armor
    art: armor
    system: { armor: 0, lightArmor: 2, covers: { head: true, guts: true, leftArm: true, rightArm: true, leftLeg: true, rightLeg: true } }
  - name: Latched On
    type: ability
    art: bite
    system:
      happenings:
        - when: wound
          only: living
          lasts: escape
          escapeTn: 5
          consequences:
            - { effect: drain, amount: 1d4, repeats: true }
