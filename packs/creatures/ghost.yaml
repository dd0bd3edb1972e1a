name: Ghost
type: creature
art: ghost
system:
  terror: 9
  notes: |
    What is left of someone who died with one thing still to do.
    To run it: decide what that thing is, and let every haunting be a clue to it. Magic can scatter it, but only until the next night. It throws things to be noticed, and touches only those who lie to it.
  traits: { deftness: 2d8, nimbleness: 3d8, quickness: 2d10, strength: 1d4, vigor: 2d6,
            cognition: 3d8, knowledge: 2d8, mien: 4d10, smarts: 2d6, spirit: 4d12 }
  aptitudes: { "fightin:brawlin": 2, "throwin:unbalanced": 3, sneak: 6, scrutinize: 4, overawe: 5, guts: 4 }
items:
  - name: Grave-cold touch
    type: weapon
    art: grasp
    system: { aptitude: "fightin:brawlin", damage: 2d8, supernatural: true, tags: cold, description: It leaves a white handprint that never warms. }
  - name: Flying crockery
    type: weapon
    art: bottle
    system: { aptitude: "throwin:unbalanced", damage: 2d6, rangeIncrement: 5 }
  - name: Not All There
    type: ability
    art: armor
    system:
      happenings:
        - { when: always, consequences: [{ effect: immunity, amount: none, tags: [mundane] }] }
  - { from: abilities, name: Fearless }
  - { from: abilities, name: Flight, system: { modifiers: [{ target: flight, value: 8 }] } }
  - { from: harrowed, name: Unlatched, type: ability, art: coup, system: { coup: true, source: null } }
