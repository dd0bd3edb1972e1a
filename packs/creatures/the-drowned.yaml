name: The Drowned
type: creature
art: the-drowned
system:
  terror: 9
  notes: |
    Every ford has taken somebody. They stand on the bottom with their faces just under the surface, and they think that they are being rescued.
    To run them: wait until the posse is halfway over. They cling and do not strike, so their damage is Wind. One that is hauled to the bank says thank you, and is only a body.
  traits: { deftness: 2d6, nimbleness: 2d6, quickness: 2d6, strength: 4d10, vigor: 3d10,
            cognition: 2d6, knowledge: 1d6, mien: 2d8, smarts: 2d6, spirit: 2d8 }
  aptitudes: { "fightin:brawlin": 4, swimmin: 6, sneak: 4 }
  pace: { base: 4 }
items:
  - name: Cling and drag
    type: weapon
    art: grasp
    system: { aptitude: "fightin:brawlin", damage: STR+1d6, harm: wind }
  - { from: abilities, name: Undead }
  - { from: abilities, name: Fearless }
  - name: Pulled Under
    type: ability
    art: grasp
    system:
      happenings:
        - when: hit
          weapon: Cling and drag
          lasts: escape
          consequences:
            - { effect: hold }
            - { effect: wind, amount: 1d6, repeats: true }
