name: Cultist
type: extra
art: cultist
system:
  occupation: Cultist
  minor: true
  notes: |
    A pillar of the community, who was promised rain in a dry year and has been paying for it since.
    To run them: let the posse meet and like each one by daylight. Under the hood they fear what they serve far more than they fear guns.
  traits: { deftness: 2d6, nimbleness: 2d6, quickness: 2d6, strength: 2d6, vigor: 2d6,
            cognition: 2d6, knowledge: 2d8, mien: 2d8, smarts: 2d6, spirit: 3d8 }
  aptitudes: { "fightin:knife": 3, sneak: 3, bluff: 3, "academia:occult": 2, faith: 2, guts: 4 }
items:
  - name: Knife
    type: weapon
    art: knife
    system: { aptitude: "fightin:knife", damage: STR+1d4, defensiveBonus: 1 }
  - { from: abilities, name: Dry Year }
