name: Rawhead and Bloody Bones
type: creature
art: rawhead
system:
  terror: 11
  sight: grotesque
  notes: |
    A butchered razorback that put itself back together, borrowing a bear's claws and a panther's teeth on the way. It walks upright, and it has not found a skin.
    To run it: let it be heard on the stairs, answering questions about what its teeth are for. It wants the thief who slaughtered it, and then anyone who ate. Once felled it is back the next night, unless the skull is boiled and salted.
  traits: { deftness: 2d8, nimbleness: 3d8, quickness: 3d8, strength: 4d12+2, vigor: 4d12,
            cognition: 3d8, knowledge: 1d6, mien: 4d12, smarts: 2d6, spirit: 3d10 }
  aptitudes: { "fightin:brawlin": 5, trackin: 5, sneak: 3, overawe: 6, guts: 5 }
  size: { base: 9 }
  pace: { base: 12 }
items:
  - name: Tusks
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR+1d10, hands: 0 }
  - name: Borrowed claws
    type: weapon
    art: claws
    system: { aptitude: "fightin:brawlin", damage: STR+2d6 }
  - { from: abilities, name: Undead }
  - { from: abilities, name: Fearless }
  - name: Puts Itself Back Together
    type: ability
    art: medicine
    system:
      happenings:
        - { when: round, consequences: [{ effect: regenerate, amount: 1 }] }
