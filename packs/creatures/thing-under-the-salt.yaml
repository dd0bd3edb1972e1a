name: The Thing Under the Salt
type: creature
art: thing-under-the-salt
system:
  terror: 13
  notes: |
    The salt flat was a sea once, and one of its tenants never left. The low hills along the horizon are also part of it.
    To run it: this profile is one limb. Give omens for a whole evening, such as tides in the wells and shells in the bread. The posse can rescue someone from it, or stop those who are waking it, but cannot kill it.
  traits: { deftness: 2d8, nimbleness: 2d6, quickness: 2d10, strength: 6d12+8, vigor: 6d12+6,
            cognition: 3d10, knowledge: 5d12, mien: 6d12, smarts: 3d10, spirit: 5d12 }
  aptitudes: { "fightin:brawlin": 5, overawe: 7, search: 4 }
  size: { base: 24 }
  pace: { base: 12 }
items:
  - name: A limb like a street
    type: weapon
    art: grasp
    system: { aptitude: "fightin:brawlin", damage: STR+3d10, hands: 0 }
  - name: Salt crust
    type: armor
    art: armor
    system: { armor: 3, covers: { head: true, guts: true, leftArm: true, rightArm: true, leftLeg: true, rightLeg: true } }
  - from: abilities
    name: Undead
    system:
      happenings:
        - { when: always, consequences: [{ effect: undead, what: elsewhere }] }
  - { from: abilities, name: Fearless }
  - { from: abilities, name: Never Stunned }
  - { from: abilities, name: Loses No Wind }
  - { from: abilities, name: Burrowing, system: { modifiers: [{ target: burrowing, value: 12 }] } }
  - name: Coiled
    type: ability
    art: grasp
    system:
      happenings:
        - when: hit
          weapon: A limb like a street
          raises: 1
          lasts: escape
          escapeTn: 11
          consequences:
            - { effect: hold }
  - from: abilities
    name: Up from Below
    system:
      happenings:
        - whom: near
          yards: 20
          only: foes
          unless: roll
          roll: nimbleness
          tn: 7
          consequences:
            - { effect: condition, what: knockedDown }
