name: Ghoul
type: creature
art: ghoul
system:
  terror: 9
  sight: grotesque
  notes: |
    It follows armies and epidemics, and tunnels from grave to grave. It is what it eats, for a while.
    To run them: they are cowards in fewer than threes, and will bargain. One has eaten the only witness to a crime and will testify, at a price that nobody should like.
  traits: { deftness: 2d6, nimbleness: 3d8, quickness: 3d8, strength: 3d8, vigor: 2d8,
            cognition: 3d8, knowledge: 2d6, mien: 2d6, smarts: 2d8, spirit: 1d6 }
  aptitudes: { "fightin:brawlin": 3, sneak: 4, climbin: 3, trackin: 3, bluff: 2, guts: 1 }
items:
  - name: Digging claws
    type: weapon
    art: claws
    system: { aptitude: "fightin:brawlin", damage: STR+1d6 }
  - name: Bite
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR+1d4, hands: 0 }
  - { from: abilities, name: Burrowing, system: { modifiers: [{ target: burrowing, value: 4 }] } }
  - { from: abilities, name: Up from Below }
  - name: Carrion Mouth
    type: ability
    art: bite
    system:
      happenings:
        - when: wound
          weapon: Bite
          only: living
          unless: roll
          tn: 7
          lasts: days
          count: 1d4
          consequences:
            - { effect: modifier, what: "steps:vigor", amount: -1 }
  - name: Last Meal
    type: ability
    system:
      happenings:
        - whom: self
          lasts: days
          count: 7
          consequences:
            - { effect: text, amount: It has the memories of whoever it ate }
