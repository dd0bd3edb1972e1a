name: Headless Rider
type: creature
art: headless-rider
system:
  terror: 9
  notes: |
    A trooper who lost his head to a cannonball, and rides the same three miles every night to look for it. He tries on any that he finds.
    To run him: make it a chase, with a bridge at the end that he cannot cross. Size and Pace include the horse. Treat a hit to the noggin as a miss. The skull is on a doctor's desk in town.
  traits: { deftness: 3d8, nimbleness: 4d10, quickness: 3d8, strength: 3d10, vigor: 3d10,
            cognition: 2d6, knowledge: 2d6, mien: 4d10, smarts: 2d6, spirit: 3d10 }
  aptitudes: { "fightin:sword": 4, horseRidin: 6, "throwin:unbalanced": 3, overawe: 5 }
  size: { base: 10 }
  pace: { base: 20 }
items:
  - name: Saber
    type: weapon
    art: saber
    system: { aptitude: "fightin:sword", damage: STR+2d8, defensiveBonus: 2 }
  - name: The last head he tried
    type: weapon
    art: club
    system: { aptitude: "throwin:unbalanced", damage: STR+1d4, rangeIncrement: 5 }
  - from: abilities
    name: Undead
    system:
      happenings:
        - { when: always, consequences: [{ effect: undead, what: guts }] }
  - { from: abilities, name: Fearless }
  - name: Ridden Down
    type: ability
    art: hooves
    system:
      happenings:
        - when: hit
          weapon: Saber
          raises: 1
          unless: roll
          roll: nimbleness
          tn: 7
          consequences:
            - { effect: condition, what: knockedDown }
