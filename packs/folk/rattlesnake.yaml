name: Rattlesnake
type: creature
art: rattlesnake
system:
  notes: |
    It gives fair warning, which is more than most do.
    To run it: put it in a boot or on a ledge. Whoever takes the venom will want a day in bed.
  traits: { deftness: 1d4, nimbleness: 2d6, quickness: 4d12, strength: 1d4, vigor: 2d4,
            cognition: 2d8, knowledge: 1d4, mien: 2d8, smarts: 1d4, spirit: 1d6 }
  aptitudes: { "fightin:brawlin": 4, sneak: 4, overawe: 3 }
  size: { base: 2 }
  pace: { base: 4 }
items:
  - name: Strike
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR, hands: 0 }
  - name: Venom
    type: ability
    art: bite
    system:
      happenings:
        - when: hit
          only: living
          unless: roll
          tn: 9
          lasts: days
          count: 1
          consequences:
            - { effect: wind, amount: 3d6, tags: [poison] }
            - { effect: condition, what: ailing }
