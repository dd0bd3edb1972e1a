name: Vampire in Company
type: creature
art: vampire-in-company
system:
  terror: 5
  notes: |
    A charming guest who arrives after supper, never touches the wine, and sometimes forgets to breathe between sentences.
    To run it: use this profile while it passes for human. It waits to be invited in, and sits away from the mirror. When the fangs come out, swap in the Vampire and call for guts again.
  traits: { deftness: 3d8, nimbleness: 3d10, quickness: 3d10, strength: 3d12, vigor: 3d10,
            cognition: 3d8, knowledge: 3d8, mien: 4d12, smarts: 3d10, spirit: 3d8 }
  aptitudes: { "fightin:brawlin": 3, persuasion: 5, bluff: 5, scrutinize: 4, gamblin: 4, sneak: 4, guts: 4 }
items:
  - name: Iron grip
    type: weapon
    art: grasp
    system: { aptitude: "fightin:brawlin", damage: STR, harm: wind }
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
