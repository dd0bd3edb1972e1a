name: Scarecrow
type: creature
art: scarecrow
system:
  terror: 9
  notes: |
    The farmer dressed it in the clothes of a hired man who never collected his wages. It is one row nearer the house every morning.
    To run it: it never moves while it is watched, until the lamp goes out. Fire destroys it, and so does paying what is owed.
  traits: { deftness: 2d6, nimbleness: 3d8, quickness: 2d10, strength: 3d10, vigor: 3d8,
            cognition: 2d8, knowledge: 1d4, mien: 4d8, smarts: 1d6, spirit: 2d8 }
  aptitudes: { "fightin:brawlin": 3, sneak: 5, overawe: 4 }
items:
  - name: Corn knife
    type: weapon
    art: saber
    system: { aptitude: "fightin:brawlin", damage: STR+2d6, tags: blade }
  - name: Nothing but Straw
    type: ability
    art: armor
    system:
      happenings:
        - { when: always, consequences: [{ effect: immunity, amount: none, tags: [bullet] }] }
  - name: Dry as Tinder
    type: ability
    system:
      happenings:
        - { when: always, consequences: [{ effect: weakness, amount: double, tags: [fire] }] }
  - { from: abilities, name: Fearless }
  - { from: abilities, name: Never Stunned }
  - { from: abilities, name: Loses No Wind }
