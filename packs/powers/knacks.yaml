- name: Born in a Thunderstorm
  type: knack
  system:
    description: The midwife counted one second between the flash and your first yell.
    happenings:
      - { when: white, whom: self, lasts: rounds, count: 1, consequences: [{ effect: modifier, what: pace, amount: 6 }] }
      - { when: red, whom: self, consequences: [{ effect: giveCard, amount: 1 }] }
      - when: blue
        whom: near
        yards: 5
        only: foes
        unless: roll
        tn: 7
        consequences:
          - { effect: condition, what: stunned }
- name: Raised on Mare's Milk
  type: knack
  system:
    description: There was nothing else to be had that winter, and it agreed with you.
    happenings:
      - when: white
        whom: self
        lasts: hours
        count: 1
        consequences:
          - { effect: modifier, what: horseRidin, amount: 4 }
      - when: red
        whom: self
        lasts: minutes
        count: 1
        consequences:
          - { effect: modifier, what: "steps:strength", amount: 2 }
      - { when: blue, whom: self, lasts: encounter, consequences: [{ effect: unstunned }] }
