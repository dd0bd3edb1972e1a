- name: Natural Attack
  type: ability
  art: claws
  system:
    description: Claws, horns or teeth. Name it for what it is.
    happenings:
      - { when: always, consequences: [{ effect: attack, amount: STR+1d6 }] }
- name: Poison
  type: ability
  art: bite
  system:
    description: Name an attack to keep it to the fangs or the sting.
    happenings:
      - when: wound
        only: living
        unless: roll
        roll: vigor
        tn: 7
        lasts: rounds
        count: 3
        consequences: [{ effect: wind, amount: 1d6, tags: [poison], repeats: true }]
- name: Infection
  type: ability
  art: bite
  system:
    description: The wound is the least of it. Lift the effect if a cure is found in time.
    happenings:
      - when: wound
        only: living
        unless: roll
        roll: vigor
        tn: 7
        lasts: days
        count: 1d6
        consequences:
          - { effect: modifier, what: vigor, amount: -2 }
          - { effect: omen, amount: "The fever breaks, and they wake up as one of its kind." }
- name: Grab
  type: ability
  art: grasp
  system:
    description: Give the escape a TN, or leave it as a contest.
    happenings:
      - { when: hit, raises: 1, lasts: escape, escape: strength, consequences: [{ effect: hold }] }
- name: Aura
  type: ability
  system:
    description: A stench, a chill or a drone that nobody can stand for long.
    happenings:
      - { when: round, whom: near, yards: 5, only: foes, unless: roll, roll: vigor, tn: 5, consequences: [{ effect: wind, amount: 1d6 }] }
- name: Thorns
  type: ability
  system:
    description: Quills, spines or a hide like a rasp.
    happenings:
      - { when: struck, consequences: [{ effect: wind, amount: 1d6 }] }
- name: Acid Blood
  type: ability
  art: bottle
  system:
    description: Whoever opens it up had better be quick on their feet.
    happenings:
      - { when: struck, unless: roll, roll: nimbleness, tn: 5, consequences: [{ effect: damage, amount: 2d6, tags: [acid] }] }
- name: Fiery Breath
  type: ability
  art: lantern
  system:
    speed: "2"
    description: It fills its lungs on one action, and empties them on the next.
    happenings:
      - { whom: around, yards: 2, unless: roll, roll: dodge, tn: 7, consequences: [{ effect: damage, amount: 3d8, tags: [fire] }] }
- name: Transfixing Gaze
  type: ability
  system:
    description: It works on anyone who meets its eye.
    happenings:
      - { whom: other, unless: opposed, roll: spirit, lasts: rounds, count: 1, consequences: [{ effect: condition, what: paralyzed }] }
- name: Up from Below
  type: ability
  system:
    description: Use it as the burrower breaks the surface.
    happenings:
      - { whom: near, yards: 5, only: foes, unless: roll, roll: cognition, tn: 7, consequences: [{ effect: takeCard, amount: 1 }] }
