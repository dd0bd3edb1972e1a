name: Black Dog
type: creature
art: black-dog
system:
  terror: 9
  notes: |
    A hound as tall as a calf, with eyes like stove doors. The first creature buried in a graveyard must guard it, and it takes the work seriously.
    To run it: someone has robbed a grave, and the dog follows the goods, a mile nearer each night. Sell a hero the watch. It cannot cross running water, and lies down once the thing is put back.
  traits: { deftness: 1d4, nimbleness: 3d10, quickness: 3d10, strength: 3d10, vigor: 3d10,
            cognition: 4d12, knowledge: 1d6, mien: 4d10, smarts: 2d6, spirit: 3d10 }
  aptitudes: { "fightin:brawlin": 4, trackin: 6, sneak: 4, overawe: 5, dodge: 2, guts: 5 }
  size: { base: 7 }
  pace: { base: 20 }
items:
  - name: Jaws
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR+1d8, hands: 0 }
  - { from: abilities, name: Fearless }
  - name: More Shadow than Hide
    type: ability
    art: armor
    system:
      happenings:
        - { when: always, consequences: [{ effect: immunity, amount: half, tags: [mundane] }] }
  - name: Eyes like Stove Doors
    type: ability
    system:
      description: It looks first at whoever carries the goods.
      happenings:
        - { whom: other, unless: opposed, roll: guts, against: overawe, consequences: [{ effect: takeCard, amount: 1 }] }
