name: Walking Dead
type: creature
art: walking-dead
system:
  terror: 9
  notes: |
    Someone the town buried, still in the suit they were buried in, walking home.
    To run them: use three or more, and give one a face that a hero knows. They come on slowly, never take cover, and all go for whoever is nearest.
  traits: { deftness: 1d6, nimbleness: 2d6, quickness: 1d6, strength: 3d8, vigor: 3d8,
            cognition: 1d6, knowledge: 1d4, mien: 2d6, smarts: 1d4, spirit: 2d6 }
  aptitudes: { "fightin:brawlin": 3, climbin: 1, search: 2, sneak: 2, overawe: 3 }
  pace: { base: 4 }
items:
  - { name: Broken nails, type: weapon, art: grasp, system: { aptitude: "fightin:brawlin", damage: STR+1d4 } }
  - name: Bite
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR+1d6, description: Only once it has hold of someone. }
  - { from: abilities, name: Undead }
  - { from: abilities, name: Fearless }
  - name: Clutching Hands
    type: ability
    art: grasp
    system:
      happenings:
        - { when: hit, weapon: Broken nails, raises: 1, lasts: escape, consequences: [{ effect: hold }] }
