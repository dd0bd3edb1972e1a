name: Night Hag
type: creature
art: night-hag
system:
  terror: 9
  notes: |
    It comes in at the keyhole and kneels on a sleeper's chest. The sleeper wakes, sees it perfectly well, and cannot lift a finger.
    To run it: a town is dying of tiredness and blaming a harmless widow. It must leave by the way it came, so stop the keyhole while it is inside and it will have to fight or bargain.
  traits: { deftness: 3d8, nimbleness: 3d8, quickness: 3d10, strength: 3d8, vigor: 2d8,
            cognition: 3d10, knowledge: 3d10, mien: 4d10, smarts: 3d10, spirit: 4d10 }
  aptitudes: { "fightin:brawlin": 3, sneak: 6, overawe: 4, ridicule: 4, "academia:occult": 4, guts: 3 }
  size: { base: 5 }
items:
  - name: Crushing weight
    type: weapon
    art: grasp
    system: { aptitude: "fightin:brawlin", damage: STR+2d6, hands: 0, harm: wind, supernatural: true }
  - name: Nails
    type: weapon
    art: claws
    system: { aptitude: "fightin:brawlin", damage: STR+1d4 }
  - name: Kneel on the Chest
    type: ability
    art: grasp
    system:
      description: The victim must be asleep or on the ground.
      happenings:
        - whom: other
          only: living
          unless: opposed
          roll: spirit
          lasts: concentration
          consequences:
            - { effect: condition, what: paralyzed }
            - { effect: drain, amount: 1d4, tags: [magic], repeats: true }
  - name: In at the Keyhole
    type: ability
    system:
      happenings:
        - { whom: self, consequences: [{ effect: text, amount: It passes through any gap that a draft could }] }
