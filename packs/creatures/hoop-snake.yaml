name: Hoop Snake
type: creature
art: hoop-snake
system:
  terror: 7
  notes: |
    It takes its tail in its mouth and bowls downhill faster than a horse. The sting in that tail has been known to kill a cottonwood.
    To run it: let an old-timer tell the story and be laughed at. It cannot turn sharply or roll uphill, so the cure is to step behind a fence.
  traits: { deftness: 1d4, nimbleness: 4d12, quickness: 3d10, strength: 2d6, vigor: 2d6,
            cognition: 2d8, knowledge: 1d4, mien: 2d6, smarts: 1d4, spirit: 2d6 }
  aptitudes: { "fightin:brawlin": 3, dodge: 3, sneak: 3 }
  size: { base: 4 }
  pace: { base: 24 }
items:
  - name: Tail sting
    type: weapon
    art: spear
    system: { aptitude: "fightin:brawlin", damage: STR+1d8, hands: 0 }
  - name: Venom
    type: ability
    art: bite
    system:
      happenings:
        - { when: wound, only: living, unless: roll, tn: 7, consequences: [{ effect: wind, amount: 2d6, tags: [poison] }] }
