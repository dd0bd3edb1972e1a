name: Werewolf
type: creature
art: werewolf
system:
  terror: 9
  notes: |
    For most of the month it is a neighbour who sleeps badly and pays for dead sheep without being asked.
    To run it: introduce the neighbour first. The wolf scatters the horses, picks off a straggler, and bolts at the first touch of silver. Whatever else hit it, the neighbour is unmarked by the next moonrise.
  traits: { deftness: 2d6, nimbleness: 4d10, quickness: 3d12, strength: 3d12, vigor: 3d10,
            cognition: 3d10, knowledge: 1d6, mien: 3d8, smarts: 2d6, spirit: 2d8 }
  aptitudes: { "fightin:brawlin": 4, dodge: 3, climbin: 2, sneak: 4, trackin: 5, search: 3, overawe: 4, guts: 3 }
  size: { base: 7 }
  pace: { base: 18 }
items:
  - { name: Claws, type: weapon, art: claws, system: { aptitude: "fightin:brawlin", damage: STR+1d6 } }
  - name: Bite
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR+1d8 }
  - name: Unnatural Hide
    type: ability
    art: armor
    system:
      happenings:
        - { when: always, consequences: [{ effect: immunity, amount: half, tags: [mundane] }] }
  - name: Silver
    type: ability
    system:
      happenings:
        - { when: always, consequences: [{ effect: weakness, amount: double, tags: [silver] }] }
  - name: Knitting Flesh
    type: ability
    art: medicine
    system:
      happenings:
        - { when: hour, consequences: [{ effect: regenerate, amount: 2, tags: [silver] }] }
  - name: A Bite That Itches
    type: ability
    art: bite
    system:
      happenings:
        - when: wound
          weapon: Bite
          only: living
          unless: roll
          tn: 7
          lasts: days
          count: 28
          consequences:
            - { effect: omen, amount: "The moon is full, and they change." }
  - { from: harrowed, name: Moon Nose, type: ability, art: coup, system: { coup: true, source: null } }
