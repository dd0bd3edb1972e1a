name: Murder Steer
type: creature
art: murder-steer
system:
  terror: 9
  notes: |
    Two men quarreled over a yearling, and one died. The hands branded the word MURDER on its side and turned it loose. The brand has never healed.
    To run it: it turns up wherever a killing has gone unpunished, and stands looking at the killer. On the third night it brings a stampede. It charges only those who shelter the guilty.
  traits: { deftness: 1d4, nimbleness: 2d10, quickness: 2d8, strength: 4d12+2, vigor: 4d12,
            cognition: 2d8, knowledge: 1d4, mien: 4d10, smarts: 1d6, spirit: 3d10 }
  aptitudes: { "fightin:brawlin": 4, trackin: 5, overawe: 4, guts: 6 }
  size: { base: 10 }
  pace: { base: 18 }
items:
  - name: Long horns
    type: weapon
    art: antlers
    system: { aptitude: "fightin:brawlin", damage: STR+2d6, hands: 0 }
  - { from: abilities, name: Fearless }
  - name: Accusing Stare
    type: ability
    system:
      description: It works only on the guilty.
      happenings:
        - whom: other
          unless: opposed
          roll: guts
          against: overawe
          lasts: days
          count: 1
          consequences:
            - { effect: modifier, what: all, amount: -2 }
  - name: Stampede
    type: ability
    art: hooves
    system:
      speed: "2"
      description: It comes once, on the third night.
      happenings:
        - whom: around
          yards: 10
          only: foes
          unless: roll
          roll: dodge
          tn: 7
          consequences:
            - { effect: damage, amount: 4d8 }
            - { effect: condition, what: knockedDown }
