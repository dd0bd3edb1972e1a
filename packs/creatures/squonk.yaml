name: Squonk
type: creature
art: squonk
system:
  terror: 3
  notes: |
    A warty little beast of the hemlock woods, in a skin two sizes too large. It is so ashamed of its looks that it weeps all night.
    To run it: let the posse follow the sobbing, sure that it is a lost child. Put in a sack, it dissolves into tears. It has seen everything that has happened in these woods, and will lead anyone who is kind to it.
  traits: { deftness: 1d4, nimbleness: 1d6, quickness: 1d6, strength: 2d4, vigor: 2d6,
            cognition: 3d8, knowledge: 1d4, mien: 1d4, smarts: 1d6, spirit: 1d4 }
  aptitudes: { "fightin:brawlin": 1, sneak: 4, swimmin: 2, search: 2 }
  size: { base: 3 }
  pace: { base: 4 }
items:
  - name: Apologetic nip
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR, hands: 0 }
  - name: Dissolve in Tears
    type: ability
    system:
      happenings:
        - whom: self
          lasts: hours
          count: 1d6
          consequences:
            - { effect: immunity, amount: none, tags: [all] }
            - { effect: text, amount: it is only a puddle }
