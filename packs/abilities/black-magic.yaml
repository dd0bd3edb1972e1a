- name: Dry Year
  type: blackMagic
  system:
    tn: 5
    speed: "1"
    range: 20 yards
    description: The drought that was lifted from the caster's fields has to go somewhere.
    happenings:
      - only: living
        unless: roll
        roll: vigor
        tn: 7
        consequences: [{ effect: wind, scale: level, rows: [1d6, 2d6, 2d8, 3d8, 4d8] }]
- name: Name in the Bottle
  type: blackMagic
  system:
    tn: 7
    speed: "2"
    range: Sight
    description: The caster whispers a name into a bottle of pins, and keeps a thumb over the neck.
    happenings:
      - unless: opposed
        roll: spirit
        lasts: concentration
        consequences: [{ effect: modifier, what: all, amount: -1, scale: perLevel }]
