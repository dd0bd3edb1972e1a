name: The Hole in the Sky
type: creature
art: hole-in-the-sky
system:
  terror: 13
  notes: |
    A patch of night with no stars in it, a little larger each evening. Those who study it through a glass report that it has an edge, and that the edge has lashes.
    To run it: whatever it looks at for long is gone, and only the posse remembers that there was a church on that corner. It sees by being seen. To close it, get a whole town to look away for one night.
  traits: { deftness: 4d12, nimbleness: 2d6, quickness: 3d12, strength: 4d12, vigor: 6d12+4,
            cognition: 6d12+2, knowledge: 6d12, mien: 6d12, smarts: 4d12, spirit: 6d12 }
  aptitudes: { "throwin:unbalanced": 4, search: 7, scrutinize: 7, overawe: 7 }
  size: { base: 24 }
  pace: { base: 0 }
items:
  - name: Its regard
    type: weapon
    art: spyglass
    system: { aptitude: "throwin:unbalanced", damage: 4d10, hands: 0, rangeIncrement: 100, armorPiercing: 3, supernatural: true }
  - { from: abilities, name: Fearless }
  - name: A Very Long Way Off
    type: ability
    art: armor
    system:
      happenings:
        - { when: always, consequences: [{ effect: immunity, amount: none, tags: [all] }] }
  - name: Fading from Memory
    type: ability
    system:
      description: Lift it from everyone when the Hole is closed.
      happenings:
        - when: hit
          weapon: Its regard
          unless: roll
          roll: spirit
          tn: 9
          lasts: days
          count: 3
          consequences:
            - { effect: omen, amount: "They are gone, and only the posse remembers them." }
