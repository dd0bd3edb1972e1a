name: The Tallyman
type: creature
art: tallyman
system:
  terror: 9
  notes: |
    Nine feet of clerk, folded to fit under the roof, in a coat sewn from counting slates. It comes wherever the dead are lied about in writing.
    To run it: it is polite, exact and unable to lie. It calls each hero by the number that they will have. It uses its pen on whoever is nearest, and reads out the date of death of whoever is calling names. Once all four miners are down its slates fall off: untick Worn on its coat.
  traits: { deftness: 3d8, nimbleness: 3d8, quickness: 3d8, strength: 3d10, vigor: 3d10,
            cognition: 3d10, knowledge: 4d12, mien: 3d10, smarts: 3d8, spirit: 3d10 }
  aptitudes: { "fightin:brawlin": 4, overawe: 4, scrutinize: 4, "professional:law": 3, guts: 4 }
  size: { base: 9 }
items:
  - { name: Steel pen, type: weapon, art: spear, system: { aptitude: "fightin:brawlin", damage: STR+1d6, description: "A yard long, and it finds its own ink." } }
  - name: Coat of slates
    type: armor
    system:
      armor: 2
      covers: { head: true, guts: true, leftArm: true, rightArm: true, leftLeg: true, rightLeg: true }
      description: It holds together while any miner is still at work.
  - { from: abilities, name: Fearless }
  - name: The Date of Your Death
    type: ability
    art: book
    system:
      description: It reads the entry aloud, and blots it.
      happenings:
        - whom: other
          unless: opposed
          roll: guts
          against: overawe
          consequences:
            - { effect: condition, what: unnerved }
