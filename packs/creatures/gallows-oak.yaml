name: Gallows Oak
type: creature
art: gallows-oak
system:
  terror: 11
  notes: |
    Thirty men have hanged from it, and nine were guilty. It has acquired the taste, and on still nights it whispers accusations in their voices.
    To run it: the town is holding a great many trials. It cannot move, but its ropes reach ten yards, and the hanged kick and point. An acquittal under its branches hurts it more than an axe.
  traits: { deftness: 3d10, nimbleness: 1d4, quickness: 2d8, strength: 4d12+4, vigor: 5d12+2,
            cognition: 2d8, knowledge: 3d8, mien: 4d12, smarts: 2d8, spirit: 4d10 }
  aptitudes: { "fightin:lariat": 5, "fightin:brawlin": 3, overawe: 5, scrutinize: 4 }
  size: { base: 16 }
  pace: { base: 0 }
items:
  - name: Noose
    type: weapon
    art: rope
    system: { aptitude: "fightin:lariat", damage: STR, hands: 0, harm: wind }
  - name: Falling bough
    type: weapon
    art: club
    system: { aptitude: "fightin:brawlin", damage: STR+2d8, hands: 0 }
  - name: Bark
    type: armor
    art: armor
    system: { armor: 2, covers: { head: true, guts: true, leftArm: true, rightArm: true, leftLeg: true, rightLeg: true } }
  - { from: abilities, name: Fearless }
  - { from: abilities, name: Never Stunned }
  - { from: abilities, name: Loses No Wind }
  - name: Hoisted
    type: ability
    art: grasp
    system:
      description: A friend who cuts the rope frees them too.
      happenings:
        - when: hit
          weapon: Noose
          lasts: escape
          escapeTn: 9
          consequences:
            - { effect: hold }
            - { effect: wind, amount: 1d6, repeats: true }
  - name: Whispered Accusations
    type: ability
    system:
      happenings:
        - when: round
          whom: near
          yards: 10
          only: foes
          unless: roll
          roll: guts
          tn: 5
          consequences:
            - { effect: condition, what: unnerved }
  - name: The Verdict
    type: ability
    system:
      description: Use it when somebody is acquitted under its branches.
      happenings:
        - { whom: self, consequences: [{ effect: damage, amount: 8d12, pierces: true }] }
