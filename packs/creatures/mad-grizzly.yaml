name: Mad Grizzly
type: creature
art: mad-grizzly
system:
  terror: 7
  notes: |
    Every range has a story of an old bear with a bullet in its skull and a grudge against anything in a hat. This is that bear.
    To run it: show a wrecked camp with the food left untouched. It rears and roars for one round, then charges whoever fired last. Trees and deep water only slow it down.
  traits: { deftness: 1d4, nimbleness: 2d8, quickness: 2d8, strength: 3d12+2, vigor: 4d12,
            cognition: 2d8, knowledge: 1d4, mien: 3d10, smarts: 1d4, spirit: 3d8 }
  aptitudes: { "fightin:brawlin": 4, climbin: 2, swimmin: 3, trackin: 3, search: 2, overawe: 4, guts: 5 }
  size: { base: 10 }
  pace: { base: 12 }
items:
  - { name: Swipe, type: weapon, art: claws, system: { aptitude: "fightin:brawlin", damage: STR+1d6 } }
  - { name: Maul, type: weapon, art: bite, system: { aptitude: "fightin:brawlin", damage: STR+2d4 } }
  - { from: abilities, name: Never Stunned }
  - name: Rear and Roar
    type: ability
    system:
      happenings:
        - whom: near
          yards: 10
          only: foes
          unless: opposed
          roll: guts
          against: overawe
          consequences:
            - { effect: condition, what: unnerved }
