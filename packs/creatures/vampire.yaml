name: Vampire
type: creature
art: vampire
system:
  terror: 9
  notes: |
    With the manners off, it is a corpse with a great thirst and a jaw that opens too far.
    To run it: it parts one victim from the rest, and runs when outnumbered. Sunlight, fire or a stake through the heart ends it. Felled by anything else, it is up again at the next dusk, so the real hunt is for its bed.
  traits: { deftness: 3d8, nimbleness: 4d10, quickness: 4d10, strength: 3d12+2, vigor: 3d10,
            cognition: 3d10, knowledge: 3d8, mien: 4d10, smarts: 3d8, spirit: 3d8 }
  aptitudes: { "fightin:brawlin": 4, dodge: 3, climbin: 5, sneak: 5, overawe: 4, guts: 4 }
  pace: { base: 14 }
items:
  - name: Fangs
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR+1d4, hands: 0 }
  - name: Nails
    type: weapon
    art: claws
    system: { aptitude: "fightin:brawlin", damage: STR+1d4 }
  - from: abilities
    name: Undead
    system:
      happenings:
        - { when: always, consequences: [{ effect: undead, what: guts }] }
  - name: Cold Flesh
    type: ability
    art: armor
    system:
      happenings:
        - { when: always, consequences: [{ effect: immunity, amount: half, tags: [mundane] }] }
  - name: The Old Remedies
    type: ability
    system:
      happenings:
        - { when: always, consequences: [{ effect: weakness, amount: double, tags: [sunlight, fire, stake] }] }
  - name: Dead Flesh Mends
    type: ability
    art: medicine
    system:
      happenings:
        - { when: day, consequences: [{ effect: regenerate, amount: 30, tags: [sunlight, fire, stake] }] }
  - name: Thirst
    type: ability
    art: bite
    system:
      happenings:
        - { when: wound, weapon: Fangs, only: living, consequences: [{ effect: drain, amount: 1d6 }] }
