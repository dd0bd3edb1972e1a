name: Vampire Lord
type: creature
art: vampire-lord
system:
  terror: 11
  grit: 3
  notes: |
    It came west in a private car, with forty boxes of earth and a controlling interest in the railroad. It finds a country with no history restful.
    To run it: it owns the bank and the law, and has the posse to dinner first. It fights only in its own house, and leaves as mist at its first Serious wound. It cannot be ended while one box remains.
  traits: { deftness: 4d10, nimbleness: 4d12, quickness: 4d12, strength: 4d12+4, vigor: 4d12,
            cognition: 4d10, knowledge: 4d10, mien: 5d12, smarts: 4d12, spirit: 4d10 }
  aptitudes: { "fightin:brawlin": 5, "fightin:sword": 6, dodge: 4, sneak: 5, overawe: 6, persuasion: 5, scrutinize: 5, leadership: 5, guts: 6 }
  pace: { base: 16 }
items:
  - name: Old saber
    type: weapon
    art: saber
    system: { aptitude: "fightin:sword", damage: STR+2d8, defensiveBonus: 2 }
  - name: Fangs
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR+1d6, hands: 0 }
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
        - { when: hour, consequences: [{ effect: regenerate, amount: 2 }] }
  - name: Thirst
    type: ability
    art: bite
    system:
      happenings:
        - { when: wound, weapon: Fangs, only: living, consequences: [{ effect: drain, amount: 2d6 }] }
  - { from: abilities, name: Transfixing Gaze }
  - name: Mist
    type: ability
    system:
      happenings:
        - whom: self
          lasts: concentration
          consequences:
            - { effect: immunity, amount: none, tags: [all] }
            - { effect: modifier, what: flight, amount: 12 }
