name: Wendigo
type: creature
art: wendigo
system:
  terror: 11
  notes: |
    The winter hunger of Algonquian tradition: a starved giant that grows with every meal, so that it is never full.
    To run it: let the cold arrive first, then a friend's voice calling from the trees. It takes one victim and leaves, and it will not cross a well-fed fire. It can kill a hero with one blow, so give fair warning.
  traits: { deftness: 2d6, nimbleness: 3d10, quickness: 3d10, strength: 3d12+4, vigor: 3d12+2,
            cognition: 3d10, knowledge: 1d6, mien: 4d10, smarts: 2d8, spirit: 3d10 }
  aptitudes: { "fightin:brawlin": 5, climbin: 3, sneak: 4, trackin: 5, search: 3, overawe: 5, bluff: 3, guts: 4 }
  size: { base: 10 }
  pace: { base: 16 }
items:
  - { name: Long claws, type: weapon, art: claws, system: { aptitude: "fightin:brawlin", damage: STR+2d6 } }
  - { name: Lipless bite, type: weapon, art: bite, system: { aptitude: "fightin:brawlin", damage: STR+1d10 } }
  - name: The Cold Comes First
    type: ability
    system:
      happenings:
        - when: round
          whom: near
          yards: 5
          only: living
          unless: roll
          tn: 5
          consequences:
            - { effect: wind, amount: 1d4, tags: [cold] }
  - name: A Friend's Voice
    type: ability
    system:
      happenings:
        - whom: other
          unless: opposed
          roll: scrutinize
          against: bluff
          lasts: minutes
          count: 10
          consequences:
            - { effect: text, amount: The target walks out toward the trees }
  - name: Never Full
    type: ability
    system:
      modifiers: [{ target: size, value: 1, perPoint: true }]
      description: Raise its level for each victim that it eats.
  - name: Heart of Ice
    type: ability
    system:
      happenings:
        - when: always
          consequences:
            - { effect: immunity, amount: none, tags: [cold] }
            - { effect: weakness, amount: double, tags: [fire] }
  - { from: harrowed, name: Winter's Marrow, type: ability, art: coup, system: { coup: true, source: null } }
